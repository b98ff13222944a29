/* Each team of each match is a block. While there is room, each bot in it gets a histogram of six
 * bars; in a crowd it gets one stacked bar. */
#include "charts/vt-states-chart.h"

#include <glib/gi18n.h>

#include "base/vt-csv.h"
#include "charts/vt-chart-axis.h"
#include "charts/vt-chart-frame.h"
#include "charts/vt-labels.h"
#include "charts/vt-state-drawing.h"

#define BLOCK_GAP 10.0
#define HEADING 18.0
#define SHARE_BAR 16.0
#define BLOCK_HEAD (HEADING + SHARE_BAR + 5)
#define LEAST_CELL_WIDTH 34.0
#define LEAST_CELL_HEIGHT 54.0
#define LEAST_ROW_WIDTH 80.0
#define ROW_HEIGHT 12.0
#define TIGHT_CROWD_HEIGHT 44.0 /* in a panel, thin rows are better than one team out of sight */
#define THINNEST_ROW 3.0
#define LEAST_BLOCK_WIDTH 130.0
#define LEAST_TWO_BLOCKS_WIDTH 520.0

/* A team that would need more lines of histograms than this is a crowd. */
#define MOST_LINES 3

typedef struct
{
  guint ticks[VT_N_STATES];
  gboolean dead;
} Bot;

typedef struct
{
  char *label;
  char *rules;
  VtQuery *query; /* that finds its bots */
  guint total[VT_N_STATES];
  Bot *bots;
  guint n_bots;
} Block;

typedef struct
{
  VtChart chart;
  Block blocks[VT_MAX_CHARTED_MATCHES * VT_N_TEAMS];
  guint n_blocks;
  guint most_bots;
  VtChartAxis state_axis; /* seconds, up to the longest time in one state */
  VtChartAxis life_axis;  /* seconds, up to the longest life */
} StatesChart;

typedef struct
{
  guint across, down; /* blocks */
  guint columns;      /* of bots in a block */
  double fit;         /* 1 or more if every histogram gets its least size */
} Plan;

static guint
rows_for (guint count, guint columns)
{
  return (count + columns - 1) / columns;
}

/* Matches stand side by side, unless there are too many for @width: then each gets a line. */
static gboolean
is_stacked (const StatesChart *self, double width)
{
  guint matches = self->n_blocks / VT_N_TEAMS;

  return matches > 2 && width < matches * LEAST_BLOCK_WIDTH;
}

static guint
count_fewest_across (const StatesChart *self, double width)
{
  return is_stacked (self, width) ? VT_N_TEAMS : self->n_blocks / VT_N_TEAMS;
}

static guint
count_most_across (const StatesChart *self, double width)
{
  return is_stacked (self, width) ? VT_N_TEAMS : self->n_blocks;
}

/* The arrangement that gives the largest histograms. */
static Plan
plan_histograms (const StatesChart *self, VtBox body, double gutter)
{
  Plan best = { .fit = -INFINITY };

  for (guint across = count_fewest_across (self, body.width);
       across <= count_most_across (self, body.width); across *= 2)
    {
      guint down = self->n_blocks / across;
      VtBox block = vt_box_cell (body, across, down, 0, 0, BLOCK_GAP);

      for (guint columns = 1; columns <= self->most_bots; columns++)
        {
          double width = (block.width - gutter) / columns;
          double height = (block.height - BLOCK_HEAD) / rows_for (self->most_bots, columns);
          double fit = MIN (width / LEAST_CELL_WIDTH, height / LEAST_CELL_HEIGHT);

          /* Once they fit, wide ones are better than tall ones, and a line to each team is
           * better than one for both. */
          if (fit >= 1)
            fit = 1
                  + MIN (width / LEAST_CELL_WIDTH / 2, height / LEAST_CELL_HEIGHT)
                        * (down > 1 ? 1 : 0.7);
          if (fit > best.fit)
            best = (Plan){ across, down, columns, fit };
        }
    }
  return best;
}

static guint
count_crowds_across (const StatesChart *self, double width)
{
  return MAX (count_fewest_across (self, width), width >= LEAST_TWO_BLOCKS_WIDTH ? 2 : 1);
}

/* As few columns of stacked bars as give each its row, if the width allows that many. */
static Plan
plan_rows (const StatesChart *self, VtBox body)
{
  Plan plan = { .across = count_crowds_across (self, body.width) };
  VtBox block;
  double rows;

  plan.down = self->n_blocks / plan.across;
  block = vt_box_cell (body, plan.across, plan.down, 0, 0, BLOCK_GAP);
  rows = MAX (floor ((block.height - BLOCK_HEAD - VT_AXIS_LINE) / ROW_HEIGHT), 1);
  plan.columns = MAX (MIN (ceil (self->most_bots / rows), block.width / LEAST_ROW_WIDTH), 1);
  return plan;
}

static char *
describe_bot (const VtChart *chart, guint item, double across, double down)
{
  const StatesChart *self = (const StatesChart *) chart;
  guint block = item / self->most_bots, number = item % self->most_bots + 1;
  const Bot *bot = &self->blocks[block].bots[number - 1];
  g_autofree char *name = vt_label_bot (block % VT_N_TEAMS, number);
  g_autofree char *heading = g_strdup_printf (bot->dead ? _("%s (dead)") : "%s", name);

  return vt_describe_state_shares (heading, bot->ticks);
}

/* NULL without @states. */
static VtQuery *
ask (const Block *block, guint number, guint states)
{
  VtQuery query = *block->query;

  query.number = number;
  query.states = states;
  return states != 0 ? vt_query_copy (&query) : NULL;
}

static VtQuery *
ask_histogram (const VtChart *chart, guint item, double across, double down)
{
  const StatesChart *self = (const StatesChart *) chart;

  return ask (&self->blocks[item / self->most_bots], item % self->most_bots + 1,
              1u << (guint) (across * VT_N_STATES));
}

static VtQuery *
ask_row (const VtChart *chart, guint item, double across, double down)
{
  const StatesChart *self = (const StatesChart *) chart;
  const Block *block = &self->blocks[item / self->most_bots];
  const guint *ticks = block->bots[item % self->most_bots].ticks;
  double life = 0;

  for (VtState state = 0; state < VT_N_STATES; state++)
    life += vt_seconds (ticks[state]);
  return ask (block, item % self->most_bots + 1,
              life > 0 ? vt_state_shares_pick (ticks, across * self->life_axis.high / life) : 0);
}

static VtQuery *
ask_block (const VtChart *chart, guint item, double across, double down)
{
  const Block *block = &((const StatesChart *) chart)->blocks[item];

  return ask (block, 0, vt_state_shares_pick (block->total, across));
}

static char *
describe_block (const VtChart *chart, guint item, double across, double down)
{
  const Block *block = &((const StatesChart *) chart)->blocks[item];

  return vt_describe_state_shares (block->label, block->total);
}

/* A bot's number, struck out with a cross once it is dead. */
static void
draw_number (VtCanvas *canvas, VtBox box, VtTeam team, guint number, gboolean dead)
{
  g_autofree char *text =
      box.width >= 70 ? vt_label_bot (team, number) : g_strdup_printf ("%u", number);
  double width = vt_canvas_text_width (canvas, VT_FONT_SMALL, text);
  VtColour ink = vt_canvas_ink (canvas, dead ? VT_INK_MUTED : VT_INK_TEXT);

  vt_canvas_text (canvas, VT_FONT_SMALL, ink, box, 0.5, text);
  if (dead)
    vt_icon_draw_symbol (canvas->cr, VT_SYMBOL_DEATH, ink, (VtColour){ 0 },
                         box.x + (box.width + width) / 2 + 7, vt_box_middle (box), 8);
}

static void
draw_histogram (const StatesChart *self, VtCanvas *canvas, VtBox plot, const Bot *bot)
{
  double pitch = plot.width / VT_N_STATES;
  double base = plot.y + plot.height;
  double icon = MIN (pitch - 1, 12);
  VtColour muted = vt_canvas_ink (canvas, VT_INK_MUTED);

  for (VtState state = 0; state < VT_N_STATES; state++)
    {
      double seconds = vt_seconds (bot->ticks[state]);
      double x = plot.x + state * pitch;
      double top = MIN (vt_chart_axis_y (&self->state_axis, plot, seconds), base - 1.5);
      VtColour colour = vt_palette_state (state, canvas->theme);
      char text[16];

      if (icon >= 6.5)
        {
          vt_colour_set_source (canvas->cr, muted);
          vt_icon_fill_state (canvas->cr, state, x + pitch / 2, base + 2.5 + icon / 2, icon);
        }
      if (seconds == 0)
        continue;

      vt_canvas_fill (canvas, (VtBox){ x + pitch * 0.08, top, pitch * 0.84, base - top }, colour);
      if (pitch >= 22)
        {
          gboolean inside = top - 13 < plot.y;

          g_snprintf (text, sizeof text, "%.*f", seconds < 100, seconds);
          vt_canvas_text (canvas, VT_FONT_SMALL, inside ? vt_colour_contrast (colour) : muted,
                          (VtBox){ x - 4, inside ? top + 8 : top - 7, pitch + 8, 0 }, 0.5, text);
        }
    }
  vt_canvas_rule (canvas, (VtBox){ plot.x, base + 0.5, plot.width, 0 }, muted);
}

static void
draw_histograms (const StatesChart *self, VtCanvas *canvas, VtBox room, guint index, guint columns)
{
  const Block *block = &self->blocks[index];
  guint rows = rows_for (self->most_bots, columns);

  for (guint i = 0; i < block->n_bots; i++)
    {
      VtBox cell = vt_box_cell (room, columns, rows, i % columns, i / columns, 0);
      VtBox plot = cell;
      double side = MAX (cell.width * 0.06, (cell.width - 300) / 2);

      draw_number (canvas, vt_box_cut_top (&plot, 15), index % VT_N_TEAMS, i + 1,
                   block->bots[i].dead);
      vt_box_cut_bottom (&plot, MIN (cell.width / VT_N_STATES + 4, 19));
      if (i % columns == 0)
        vt_chart_axis_draw_y (&self->state_axis, canvas,
                              (VtBox){ room.x, plot.y, room.width, plot.height });
      vt_box_cut_left (&plot, side);
      vt_box_cut_right (&plot, side);
      draw_histogram (self, canvas, plot, &block->bots[i]);
      vt_canvas_tip (canvas, cell, describe_bot, &self->chart, index * self->most_bots + i);
      vt_canvas_tip (canvas, (VtBox){ plot.x, cell.y, plot.width, cell.height }, describe_bot,
                     &self->chart, index * self->most_bots + i);
      vt_canvas_link (canvas, ask_histogram);
    }
}

static void
draw_stack (const StatesChart *self, VtCanvas *canvas, VtBox row, const Bot *bot)
{
  double x = row.x, seconds = 0;

  for (VtState state = 0; state < VT_N_STATES; state++)
    if (bot->ticks[state] > 0)
      {
        double end;

        seconds += vt_seconds (bot->ticks[state]);
        end = vt_chart_axis_x (&self->life_axis, row, seconds);
        vt_canvas_fill (canvas, (VtBox){ x, row.y, end - x, row.height },
                        vt_palette_state (state, canvas->theme));
        x = end;
      }
  if (bot->dead && row.height >= 5)
    vt_icon_draw_symbol (canvas->cr, VT_SYMBOL_DEATH, vt_canvas_ink (canvas, VT_INK_MUTED),
                         (VtColour){ 0 }, x + 5, vt_box_middle (row), MIN (row.height, 7));
}

static void
draw_rows (const StatesChart *self, VtCanvas *canvas, VtBox room, guint index, guint columns)
{
  const Block *block = &self->blocks[index];
  guint rows = rows_for (self->most_bots, columns);
  double pitch = MAX (room.height - VT_AXIS_LINE, 1) / rows;
  guint label_every = ceil (11 / pitch);

  for (guint i = 0; i < block->n_bots; i++)
    {
      VtBox column = vt_box_cell (room, columns, 1, i / rows, 0, 0);
      VtBox numbers = vt_box_cut_left (&column, self->most_bots >= 100 ? 23 : 17);
      VtBox row = { column.x, column.y + i % rows * pitch, MAX (column.width - 10, 1), pitch };
      char number[16];

      if (i % rows == 0)
        vt_chart_axis_draw_x (&self->life_axis, canvas,
                              (VtBox){ row.x, row.y, row.width, rows * pitch }, NULL);
      if (i % rows % label_every == 0 && i % rows + label_every / 2 < rows)
        {
          g_snprintf (number, sizeof number, "%u", i + 1);
          vt_canvas_text (canvas, VT_FONT_SMALL, vt_canvas_ink (canvas, VT_INK_MUTED),
                          (VtBox){ numbers.x - 2, row.y, numbers.width - 1, pitch }, 1, number);
        }
      vt_canvas_tip (canvas, row, describe_bot, &self->chart, index * self->most_bots + i);
      vt_canvas_link (canvas, ask_row);
      vt_box_cut_bottom (&row, pitch >= 4 ? MAX (pitch * 0.15, 1) : 0);
      draw_stack (self, canvas, row, &block->bots[i]);
    }
}

/* The team's name, and its bots' shares taken together. */
static void
draw_block_head (const StatesChart *self, VtCanvas *canvas, VtBox head, guint index)
{
  const Block *block = &self->blocks[index];
  const char *labels[] = { self->blocks[(index + VT_N_TEAMS) % self->n_blocks].label, NULL };
  g_autofree char *label =
      vt_canvas_abridge (canvas, VT_FONT_BOLD, head.width, block->label, labels);
  VtBox bar;

  vt_canvas_text (canvas, VT_FONT_BOLD, vt_palette_team (index % VT_N_TEAMS, canvas->theme),
                  vt_box_cut_top (&head, HEADING), 0, label);
  bar = vt_box_cut_top (&head, SHARE_BAR);
  vt_canvas_fill (canvas, bar, vt_canvas_ink (canvas, VT_INK_GRID));
  vt_canvas_state_shares (canvas, bar, block->total);
  vt_canvas_tip (canvas, bar, describe_block, &self->chart, index);
  vt_canvas_link (canvas, ask_block);
}

static void
draw (const VtChart *chart, VtCanvas *canvas, VtBox body)
{
  const StatesChart *self = (const StatesChart *) chart;
  double gutter = vt_chart_axis_measure_y (&self->state_axis, canvas);
  VtBox name = vt_box_cut_left (&body, VT_AXIS_LINE);
  Plan plan = plan_histograms (self, body, gutter);
  gboolean crowded = plan.fit < 1;

  vt_canvas_text_upright (canvas, name, crowded ? _("Bot") : _("Time in state (s)"));
  if (crowded)
    {
      vt_canvas_text (canvas, VT_FONT_SMALL, vt_canvas_ink (canvas, VT_INK_MUTED),
                      vt_box_cut_bottom (&body, VT_AXIS_LINE), 0.5, _("Time in state (s)"));
      plan = plan_rows (self, body);
    }

  for (guint i = 0; i < self->n_blocks; i++)
    {
      /* A team's blocks from several matches are neighbours. */
      guint place = is_stacked (self, body.width)
                        ? i
                        : i % VT_N_TEAMS * (self->n_blocks / VT_N_TEAMS) + i / VT_N_TEAMS;
      VtBox box = vt_box_cell (body, plan.across, plan.down, place % plan.across,
                               place / plan.across, BLOCK_GAP);

      draw_block_head (self, canvas, vt_box_cut_top (&box, BLOCK_HEAD), i);
      if (crowded)
        {
          draw_rows (self, canvas, box, i, plan.columns);
          continue;
        }
      vt_box_cut_left (&box, gutter);
      draw_histograms (self, canvas, box, i, plan.columns);
    }
}

static double
measure (const VtChart *chart, VtCanvas *canvas, double width)
{
  const StatesChart *self = (const StatesChart *) chart;
  VtBox body = { 0, 0, MAX (width - VT_AXIS_LINE, 1), 0 };
  double gutter = vt_chart_axis_measure_y (&self->state_axis, canvas);
  guint across = count_fewest_across (self, body.width), down, lines;
  double best = INFINITY, block, rows;

  for (; across <= count_most_across (self, body.width) && (canvas->tight || isinf (best));
       across *= 2)
    {
      double cells = vt_box_cell (body, across, 1, 0, 0, BLOCK_GAP).width - gutter;
      guint columns =
          CLAMP (cells / LEAST_CELL_WIDTH / (canvas->tight ? 1 : 2), 1, self->most_bots);
      double line = canvas->tight ? LEAST_CELL_HEIGHT + 1 : CLAMP (cells / columns * 1.2, 80, 160);

      down = self->n_blocks / across;
      lines = rows_for (self->most_bots, columns);
      if (lines <= MOST_LINES)
        best = MIN (best, down * (BLOCK_HEAD + lines * line + BLOCK_GAP) - BLOCK_GAP);
    }
  if (!isinf (best))
    return best;

  across = count_crowds_across (self, body.width);
  down = self->n_blocks / across;
  block = vt_box_cell (body, across, 1, 0, 0, BLOCK_GAP).width;
  lines = rows_for (self->most_bots, MAX (block / LEAST_ROW_WIDTH, 1));
  rows = canvas->tight ? CLAMP (TIGHT_CROWD_HEIGHT, lines * THINNEST_ROW, lines * ROW_HEIGHT)
                       : lines * ROW_HEIGHT;
  return down * (BLOCK_HEAD + rows + VT_AXIS_LINE + BLOCK_GAP) - BLOCK_GAP + VT_AXIS_LINE;
}

static void
write_csv (const VtChart *chart, GString *csv)
{
  const StatesChart *self = (const StatesChart *) chart;

  for (guint i = 0; i < self->n_blocks; i++)
    for (guint bot = 0; bot < self->blocks[i].n_bots; bot++)
      {
        vt_csv_add_text (csv, (char[]){ 'a' + i / VT_N_TEAMS, '\0' });
        vt_csv_add_text (csv, vt_team_name (i % VT_N_TEAMS));
        vt_csv_add_text (csv, self->blocks[i].rules);
        vt_csv_add_integer (csv, bot + 1);
        vt_csv_add_integer (csv, !self->blocks[i].bots[bot].dead);
        for (VtState state = 0; state < VT_N_STATES; state++)
          vt_csv_add_integer (csv, self->blocks[i].bots[bot].ticks[state]);
        vt_csv_end_row (csv);
      }
}

static void
clear (VtChart *chart)
{
  StatesChart *self = (StatesChart *) chart;

  for (guint i = 0; i < self->n_blocks; i++)
    {
      g_free (self->blocks[i].label);
      g_free (self->blocks[i].rules);
      vt_query_free (self->blocks[i].query);
      g_free (self->blocks[i].bots);
    }
}

static void
add_block (StatesChart *self,
           const VtRecording *recording,
           VtTeam team,
           guint tick,
           guint n_matches)
{
  Block *block = &self->blocks[self->n_blocks++];
  g_autofree char *side = vt_label_side (recording, team);

  block->label = vt_label_lettered ((self->n_blocks - 1) / VT_N_TEAMS, n_matches, side);
  block->rules = g_strdup (vt_recording_get_rules_name (recording, team));
  block->query = vt_query_copy (&(VtQuery){
      .teams = 1u << team,
      .rules = n_matches > 1 ? vt_recording_get_setup (recording)->rules[team] : NULL });
  block->n_bots = vt_recording_count_bots (recording) / VT_N_TEAMS;
  block->bots = g_new (Bot, block->n_bots);
  self->most_bots = MAX (self->most_bots, block->n_bots);

  for (guint i = 0; i < block->n_bots; i++)
    {
      Bot *bot = &block->bots[i];
      guint index = team * block->n_bots + i, life = 0;

      vt_recording_get_state_ticks (recording, index, tick, bot->ticks);
      bot->dead = vt_recording_get_pose (recording, index, tick).health == 0;
      for (VtState state = 0; state < VT_N_STATES; state++)
        {
          block->total[state] += bot->ticks[state];
          life += bot->ticks[state];
          self->state_axis.high = MAX (self->state_axis.high, vt_seconds (bot->ticks[state]));
        }
      self->life_axis.high = MAX (self->life_axis.high, vt_seconds (life));
    }
}

VtChart *
vt_states_chart_new (VtRecording *const *recordings, guint count, guint tick)
{
  static const VtChartKind kind = {
    sizeof (StatesChart),
    "match,team,rules,number,alive,attack_ticks,flee_ticks,explore_ticks,camp_ticks,sneak_ticks,"
    "defend_ticks",
    measure,
    draw,
    write_csv,
    clear,
  };
  StatesChart *self = vt_chart_new (&kind, "states", _("Time in each state"));
  VtChart *chart = &self->chart;

  g_assert (count >= 1 && count <= VT_MAX_CHARTED_MATCHES);
  chart->subtitle = vt_label_progresses (recordings, count, tick);
  chart->caption = vt_label_matches (recordings, count);
  for (guint match = 0; match < count; match++)
    for (VtTeam team = 0; team < VT_N_TEAMS; team++)
      add_block (self, recordings[match], team, tick, count);

  self->state_axis = vt_chart_axis_around (0, MAX (self->state_axis.high, 5), VT_NOTATION_COUNT);
  self->life_axis = vt_chart_axis_around (0, MAX (self->life_axis.high, 5), VT_NOTATION_COUNT);
  vt_chart_add_state_keys (chart);
  vt_chart_add_key (chart, VT_SYMBOL_DEATH, VT_INK_MUTED, _("dead"));
  return chart;
}
