#include "charts/vt-timeline-chart.h"

#include <glib/gi18n.h>

#include "base/vt-csv.h"
#include "charts/vt-chart-axis.h"
#include "charts/vt-chart-frame.h"
#include "charts/vt-labels.h"
#include "charts/vt-state-drawing.h"

#define ALIVE_HEIGHT 90.0
#define HEADING 18.0
#define GAP 12.0
#define LABEL_WIDTH 52.0

typedef struct _TimelineChart TimelineChart;

typedef struct
{
  const TimelineChart *chart;
  char *heading;
  guint last_tick;
  guint side;        /* bots in a team */
  GPtrArray *spells; /* for each bot, an array of VtSpell */
  GArray *events;    /* those that get a mark, or change the number of bots alive */
} Match;

struct _TimelineChart
{
  VtChart chart;
  guint last_tick; /* of the longest match */
  Match matches[VT_MAX_CHARTED_MATCHES];
  guint n_matches;
};

/* A tooltip's item is the @index of a bot or an event, together with its match. */
static guint
make_item (const Match *match, guint index)
{
  return index * VT_MAX_CHARTED_MATCHES + (guint) (match - match->chart->matches);
}

static const Match *
find_match (const VtChart *chart, guint item)
{
  return &((const TimelineChart *) chart)->matches[item % VT_MAX_CHARTED_MATCHES];
}

static VtTeam
team_of (const Match *self, guint bot)
{
  return bot / self->side;
}

static char *
name_bot (const Match *self, guint bot)
{
  return vt_label_bot (team_of (self, bot), bot % self->side + 1);
}

static double
x_of (const Match *self, VtBox plot, guint tick)
{
  return plot.x + plot.width * tick / self->chart->last_tick;
}

static VtBox
row_of (const Match *self, VtBox plot, guint bot)
{
  VtBox team = vt_box_cell (plot, 1, VT_N_TEAMS, 0, team_of (self, bot), GAP / 2);
  double gap = team.height / self->side >= 5 ? MIN (team.height / self->side * 0.2, 6) : 0;

  return vt_box_cell (team, 1, self->side, 0, bot % self->side, gap);
}

static char *
describe_spell (const VtChart *chart, guint item, double across, double down)
{
  const Match *self = find_match (chart, item);
  guint bot = item / VT_MAX_CHARTED_MATCHES;
  const GArray *spells = self->spells->pdata[bot];
  guint tick = (guint) (across * self->chart->last_tick) + 1;
  g_autofree char *name = name_bot (self, bot);

  for (guint i = 0; i < spells->len; i++)
    {
      const VtSpell *spell = &g_array_index (spells, VtSpell, i);

      if (tick >= spell->first_tick && tick <= spell->last_tick)
        return g_strdup_printf (spell->rule_line > 0
                                ? _("%s: %s from %.1f to %.1f s, by the rule in line %u")
                                : _("%s: %s from %.1f to %.1f s, as no rule fired"), name,
                                     vt_state_name (spell->state),
                                     vt_seconds (spell->first_tick - 1),
                                     vt_seconds (spell->last_tick), spell->rule_line);
    }
  return tick <= self->last_tick ? g_strdup_printf (_("%s (dead)"), name) : g_strdup (name);
}

static char *
describe_event (const VtChart *chart, guint item, double across, double down)
{
  const Match *self = find_match (chart, item);
  const VtEvent *event = &g_array_index (self->events, VtEvent, item / VT_MAX_CHARTED_MATCHES);
  g_autofree char *name = name_bot (self, event->bot);
  g_autofree char *other = event->kind == VT_EVENT_KILL ? name_bot (self, event->other) : NULL;
  double seconds = vt_seconds (event->tick);

  if (event->kind == VT_EVENT_KILL)
    return g_strdup_printf (_("%s killed %s at %.1f s"), name, other, seconds);
  if (event->kind == VT_EVENT_PICK_UP)
    return g_strdup_printf (_("%s took the flag at %.1f s"), name, seconds);
  if (event->kind == VT_EVENT_FIND)
    return g_strdup_printf (_("%s found the flag at %.1f s"), name, seconds);
  if (event->kind == VT_EVENT_CAPTURE)
    return g_strdup_printf (_("%s captured the flag at %.1f s"), name, seconds);
  return g_strdup_printf (_("%s dropped the flag at %.1f s"), name, seconds);
}

static void
draw_alive (const Match *self, VtCanvas *canvas, VtBox plot)
{
  VtChartAxis axis = { 0, self->side, VT_NOTATION_COUNT };

  vt_chart_axis_draw_y (&axis, canvas, plot);
  cairo_set_line_width (canvas->cr, 2);
  for (VtTeam team = 0; team < VT_N_TEAMS; team++)
    {
      /* Apart by a line's width, so that equal teams both show. */
      double shift = team == VT_TEAM_RED ? -1 : 1;
      guint alive = self->side;

      cairo_move_to (canvas->cr, plot.x, plot.y + shift);
      for (guint i = 0; i < self->events->len; i++)
        {
          const VtEvent *event = &g_array_index (self->events, VtEvent, i);
          double x = x_of (self, plot, event->tick);
          gboolean dies = event->kind == VT_EVENT_KILL;

          if ((!dies && event->kind != VT_EVENT_RESPAWN)
              || team_of (self, dies ? event->other : event->bot) != team)
            continue;
          cairo_line_to (canvas->cr, x, vt_chart_axis_y (&axis, plot, alive) + shift);
          alive += dies ? -1 : 1;
          cairo_line_to (canvas->cr, x, vt_chart_axis_y (&axis, plot, alive) + shift);
        }
      cairo_line_to (canvas->cr, x_of (self, plot, self->last_tick),
                     vt_chart_axis_y (&axis, plot, alive) + shift);
      vt_colour_set_source (canvas->cr, vt_palette_team (team, canvas->theme));
      cairo_stroke (canvas->cr);
    }
}

static void
draw_mark (const Match *self, VtCanvas *canvas, VtBox plot, guint item, guint bot, VtSymbol symbol)
{
  VtBox row = row_of (self, plot, bot);
  double x = x_of (self, plot, g_array_index (self->events, VtEvent, item).tick);
  gboolean of_flag = symbol != VT_SYMBOL_KILL && symbol != VT_SYMBOL_DEATH;
  double size = CLAMP (row.height * 0.7, of_flag ? 11 : 7, 13);
  VtColour colour = vt_canvas_ink (canvas, of_flag ? VT_INK_FLAG : VT_INK_TEXT);

  /* A carrier drops the flag as it dies, so the two marks would coincide. */
  if (symbol == VT_SYMBOL_DROP)
    x += size + 2;
  if (!of_flag && row.height < 5)
    return;
  vt_icon_draw_symbol (canvas->cr, symbol, colour, vt_colour_contrast (colour), x,
                       vt_box_middle (row), size);
  vt_canvas_tip (canvas, vt_box_around (x, vt_box_middle (row), size), describe_event,
                 &self->chart->chart, make_item (self, item));
}

static void
draw_bots (const Match *self, VtCanvas *canvas, VtBox plot)
{
  guint label_every = ceil (12 * VT_N_TEAMS * self->side / MAX (plot.height, 1));

  for (guint bot = 0; bot < self->spells->len; bot++)
    {
      VtBox row = row_of (self, plot, bot);
      guint place = bot % self->side;

      if (place % label_every == 0 && (place == 0 || place + label_every <= self->side))
        {
          g_autofree char *name = name_bot (self, bot);

          vt_canvas_text (
              canvas, VT_FONT_SMALL, vt_palette_team (team_of (self, bot), canvas->theme),
              (VtBox){ row.x - LABEL_WIDTH, row.y, LABEL_WIDTH - 5, row.height }, 1, name);
        }
      vt_canvas_state_strip (canvas, row, self->spells->pdata[bot], self->chart->last_tick);
      vt_canvas_tip (canvas, row, describe_spell, &self->chart->chart, make_item (self, bot));
    }

  for (guint i = 0; i < self->events->len; i++)
    {
      const VtEvent *event = &g_array_index (self->events, VtEvent, i);

      if (event->kind == VT_EVENT_KILL)
        draw_mark (self, canvas, plot, i, event->other, VT_SYMBOL_DEATH);
      if (event->kind != VT_EVENT_RESPAWN)
        draw_mark (self, canvas, plot, i, event->bot,
                   event->kind == VT_EVENT_KILL ? VT_SYMBOL_KILL
                                                : vt_symbol_of_event (event->kind));
    }
}

/* Among several matches in a panel, the gaps in the strips tell enough of who is alive. */
static void
draw_match (const Match *self, VtCanvas *canvas, VtBox box)
{
  gboolean alone = self->chart->n_matches == 1;

  if (!alone)
    vt_canvas_text (canvas, VT_FONT_BOLD, vt_canvas_ink (canvas, VT_INK_TEXT),
                    vt_box_cut_top (&box, HEADING), 0, self->heading);
  if (alone || !canvas->tight)
    {
      VtBox alive = vt_box_cut_top (&box, MIN (ALIVE_HEIGHT, box.height / 4));

      vt_canvas_text_upright (
          canvas, (VtBox){ alive.x - LABEL_WIDTH + 8, alive.y, VT_AXIS_LINE, alive.height },
          alive.height >= 56 ? _("Bots alive") : _("Alive"));
      draw_alive (self, canvas, alive);
      vt_box_cut_top (&box, GAP);
    }
  draw_bots (self, canvas, box);
}

static void
draw (const VtChart *chart, VtCanvas *canvas, VtBox body)
{
  const TimelineChart *self = (const TimelineChart *) chart;
  VtChartAxis time = { 0, vt_seconds (self->last_tick), VT_NOTATION_NUMBER };

  vt_box_cut_top (&body, 6);
  vt_box_cut_bottom (&body, 2 * VT_AXIS_LINE);
  vt_box_cut_right (&body, 10);
  vt_box_cut_left (&body, LABEL_WIDTH);
  vt_chart_axis_draw_x (&time, canvas, body, _("Time (s)"));
  for (guint i = 0; i < self->n_matches; i++)
    draw_match (&self->matches[i], canvas, vt_box_cell (body, 1, self->n_matches, 0, i, GAP / 2));
}

static double
measure (const VtChart *chart, VtCanvas *canvas, double width)
{
  const TimelineChart *self = (const TimelineChart *) chart;
  guint bots = 0;
  double each;

  for (guint i = 0; i < self->n_matches; i++)
    bots = MAX (bots, self->matches[i].spells->len);
  if (self->n_matches > 1)
    each = HEADING + GAP
           + (canvas->tight ? CLAMP (bots * 5.0, 30, 100)
                            : CLAMP (bots * 22.0, 120, MAX (320, bots * 3.0)));
  else if (canvas->tight)
    each = 3 * GAP + CLAMP (bots * 14.0, 60, 140);
  else
    each = ALIVE_HEIGHT + 2 * GAP + CLAMP (bots * 30.0, 120, MAX (480, bots * 2.5));
  return self->n_matches * each + 2 * VT_AXIS_LINE;
}

static void
write_bot (const Match *self, guint bot, GString *csv)
{
  const GArray *spells = self->spells->pdata[bot];

  for (guint i = 0; i < spells->len; i++)
    {
      const VtSpell *spell = &g_array_index (spells, VtSpell, i);

      vt_csv_add_text (csv, vt_team_name (team_of (self, bot)));
      vt_csv_add_integer (csv, bot % self->side + 1);
      vt_csv_add_integer (csv, spell->first_tick);
      vt_csv_add_integer (csv, spell->last_tick);
      vt_csv_add_text (csv, vt_state_name (spell->state));
      vt_csv_add_integer (csv, spell->rule_line);
      if (self->chart->n_matches > 1)
        vt_csv_add_text (csv, (char[]){ 'a' + (self - self->chart->matches), '\0' });
      vt_csv_end_row (csv);
    }
}

static void
write_csv (const VtChart *chart, GString *csv)
{
  const TimelineChart *self = (const TimelineChart *) chart;

  for (guint i = 0; i < self->n_matches; i++)
    for (guint bot = 0; bot < self->matches[i].spells->len; bot++)
      write_bot (&self->matches[i], bot, csv);
}

static void
clear (VtChart *chart)
{
  TimelineChart *self = (TimelineChart *) chart;

  for (guint i = 0; i < self->n_matches; i++)
    {
      g_free (self->matches[i].heading);
      g_ptr_array_unref (self->matches[i].spells);
      g_array_unref (self->matches[i].events);
    }
}

static void
read_match (TimelineChart *self, guint index, const VtRecording *recording, guint tick)
{
  Match *match = &self->matches[index];
  g_autofree char *red = vt_label_side (recording, VT_TEAM_RED);
  g_autofree char *blue = vt_label_side (recording, VT_TEAM_BLUE);
  g_autofree char *sides = g_strdup_printf ("%s · %s", red, blue);
  g_autoptr (GArray) events = NULL;

  tick = MIN (tick, vt_recording_get_last_tick (recording));
  self->last_tick = MAX (self->last_tick, tick);
  *match = (Match){
    self,
    vt_label_lettered (index, self->n_matches, sides),
    tick,
    vt_recording_count_bots (recording) / VT_N_TEAMS,
    g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref),
    g_array_new (FALSE, FALSE, sizeof (VtEvent)),
  };
  for (guint bot = 0; bot < VT_N_TEAMS * match->side; bot++)
    g_ptr_array_add (match->spells, vt_recording_list_spells (recording, bot, tick));

  events = vt_recording_list_events (recording, 0, tick);
  for (guint i = 0; i < events->len; i++)
    {
      VtEvent event = g_array_index (events, VtEvent, i);

      /* An end that has a bot is its capture. */
      if (event.kind == VT_EVENT_END)
        event.kind = VT_EVENT_CAPTURE;
      if (event.bot != VT_NO_BOT && event.kind != VT_EVENT_MISS && event.kind != VT_EVENT_HIT
          && (event.kind != VT_EVENT_KILL || event.other != VT_NO_BOT))
        g_array_append_val (match->events, event);
    }
}

#define COLUMNS "team,number,first_tick,last_tick,state,rule_line"

VtChart *
vt_timeline_chart_new (VtRecording *const *recordings, guint count, guint tick)
{
  static const VtChartKind one = {
    sizeof (TimelineChart), COLUMNS, measure, draw, write_csv, clear
  };
  static const VtChartKind several = {
    sizeof (TimelineChart), COLUMNS ",match", measure, draw, write_csv, clear
  };
  TimelineChart *self =
      vt_chart_new (count > 1 ? &several : &one, "timeline", _("States over time"));
  VtChart *chart = &self->chart;

  g_assert (count >= 1 && count <= VT_MAX_CHARTED_MATCHES);
  chart->subtitle = vt_label_progresses (recordings, count, tick);
  chart->caption = vt_label_matches (recordings, count);
  self->last_tick = 1;
  self->n_matches = count;
  for (guint i = 0; i < count; i++)
    read_match (self, i, recordings[i], tick);

  for (VtTeam team = 0; team < VT_N_TEAMS && count == 1; team++)
    {
      g_autofree char *side = vt_label_side (recordings[0], team);
      vt_chart_add_team_key (chart, VT_SYMBOL_SQUARE, team, side);
    }
  vt_chart_add_state_keys (chart);
  vt_chart_add_key (chart, VT_SYMBOL_KILL, VT_INK_TEXT, C_ ("a bot does so", "kills"));
  vt_chart_add_key (chart, VT_SYMBOL_DEATH, VT_INK_TEXT, _("dies"));
  vt_chart_add_key (chart, VT_SYMBOL_EYE, VT_INK_FLAG, _("finds the flag"));
  vt_chart_add_key (chart, VT_SYMBOL_FLAG, VT_INK_FLAG, _("takes it"));
  vt_chart_add_key (chart, VT_SYMBOL_DROP, VT_INK_FLAG, _("drops it"));
  vt_chart_add_key (chart, VT_SYMBOL_BASE, VT_INK_FLAG, _("captures it"));
  return chart;
}
