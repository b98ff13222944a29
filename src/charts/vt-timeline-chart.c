#include "charts/vt-timeline-chart.h"

#include <glib/gi18n.h>

#include "base/vt-csv.h"
#include "charts/vt-chart-axis.h"
#include "charts/vt-chart-frame.h"
#include "charts/vt-labels.h"
#include "charts/vt-state-drawing.h"

#define ALIVE_HEIGHT 90.0
#define GAP 12.0
#define LABEL_WIDTH 52.0

typedef struct
{
  VtChart chart;
  guint last_tick;
  guint side;        /* bots in a team */
  GPtrArray *spells; /* for each bot, an array of VtSpell */
  GArray *events;    /* kills, pick-ups and drops */
} TimelineChart;

static VtTeam
team_of (const TimelineChart *self, guint bot)
{
  return bot / self->side;
}

static char *
name_bot (const TimelineChart *self, guint bot)
{
  return vt_label_bot (team_of (self, bot), bot % self->side + 1);
}

static double
x_of (const TimelineChart *self, VtBox plot, guint tick)
{
  return plot.x + plot.width * tick / self->last_tick;
}

static VtBox
row_of (const TimelineChart *self, VtBox plot, guint bot)
{
  VtBox team = vt_box_cell (plot, 1, VT_N_TEAMS, 0, team_of (self, bot), GAP / 2);
  double gap = team.height / self->side >= 5 ? MIN (team.height / self->side * 0.2, 6) : 0;

  return vt_box_cell (team, 1, self->side, 0, bot % self->side, gap);
}

static char *
describe_spell (const VtChart *chart, guint bot, double across, double down)
{
  const TimelineChart *self = (const TimelineChart *) chart;
  const GArray *spells = self->spells->pdata[bot];
  guint tick = (guint) (across * self->last_tick) + 1;
  g_autofree char *name = name_bot (self, bot);

  for (guint i = 0; i < spells->len; i++)
    {
      const VtSpell *spell = &g_array_index (spells, VtSpell, i);

      if (tick <= spell->last_tick)
        return g_strdup_printf (spell->rule_line > 0
                                ? _("%s: %s from %.1f to %.1f s, by the rule in line %u")
                                : _("%s: %s from %.1f to %.1f s, as no rule fired"), name,
                                     vt_state_name (spell->state),
                                     vt_seconds (spell->first_tick - 1),
                                     vt_seconds (spell->last_tick), spell->rule_line);
    }
  return g_strdup_printf (_("%s (dead)"), name);
}

static char *
describe_event (const VtChart *chart, guint item, double across, double down)
{
  const TimelineChart *self = (const TimelineChart *) chart;
  const VtEvent *event = &g_array_index (self->events, VtEvent, item);
  g_autofree char *name = name_bot (self, event->bot);
  g_autofree char *other = event->kind == VT_EVENT_KILL ? name_bot (self, event->other) : NULL;
  double seconds = vt_seconds (event->tick);

  if (event->kind == VT_EVENT_KILL)
    return g_strdup_printf (_("%s killed %s at %.1f s"), name, other, seconds);
  if (event->kind == VT_EVENT_PICK_UP)
    return g_strdup_printf (_("%s took the flag at %.1f s"), name, seconds);
  return g_strdup_printf (_("%s dropped the flag at %.1f s"), name, seconds);
}

static void
draw_alive (const TimelineChart *self, VtCanvas *canvas, VtBox plot)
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

          if (event->kind != VT_EVENT_KILL || team_of (self, event->other) != team)
            continue;
          cairo_line_to (canvas->cr, x, vt_chart_axis_y (&axis, plot, alive) + shift);
          alive--;
          cairo_line_to (canvas->cr, x, vt_chart_axis_y (&axis, plot, alive) + shift);
        }
      cairo_line_to (canvas->cr, plot.x + plot.width, vt_chart_axis_y (&axis, plot, alive) + shift);
      vt_colour_set_source (canvas->cr, vt_palette_team (team, canvas->theme));
      cairo_stroke (canvas->cr);
    }
}

static void
draw_mark (const TimelineChart *self,
           VtCanvas *canvas,
           VtBox plot,
           guint item,
           guint bot,
           VtSymbol symbol)
{
  VtBox row = row_of (self, plot, bot);
  double x = x_of (self, plot, g_array_index (self->events, VtEvent, item).tick);
  gboolean of_flag = symbol == VT_SYMBOL_FLAG || symbol == VT_SYMBOL_DROP;
  double size = CLAMP (row.height * 0.7, of_flag ? 11 : 7, 13);
  VtColour colour = vt_canvas_ink (canvas, of_flag ? VT_INK_FLAG : VT_INK_TEXT);

  /* A carrier drops the flag as it dies, so the two marks would coincide. */
  if (symbol == VT_SYMBOL_DROP)
    x += size + 2;
  if (!of_flag && row.height < 5)
    return;
  vt_icon_draw_symbol (canvas->cr, symbol, colour, vt_colour_contrast (colour), x,
                       vt_box_middle (row), size);
  vt_canvas_tip (canvas, vt_box_around (x, vt_box_middle (row), size), describe_event, &self->chart,
                 item);
}

static void
draw_bots (const TimelineChart *self, VtCanvas *canvas, VtBox plot)
{
  guint label_every = ceil (12 * VT_N_TEAMS * self->side / MAX (plot.height, 1));

  for (guint bot = 0; bot < self->spells->len; bot++)
    {
      VtBox row = row_of (self, plot, bot);
      guint place = bot % self->side;

      if (place % label_every == 0 && place + label_every <= self->side)
        {
          g_autofree char *name = name_bot (self, bot);

          vt_canvas_text (
              canvas, VT_FONT_SMALL, vt_palette_team (team_of (self, bot), canvas->theme),
              (VtBox){ row.x - LABEL_WIDTH, row.y, LABEL_WIDTH - 5, row.height }, 1, name);
        }
      vt_canvas_state_strip (canvas, row, self->spells->pdata[bot], self->last_tick);
      vt_canvas_tip (canvas, row, describe_spell, &self->chart, bot);
    }

  for (guint i = 0; i < self->events->len; i++)
    {
      const VtEvent *event = &g_array_index (self->events, VtEvent, i);

      if (event->kind == VT_EVENT_KILL)
        draw_mark (self, canvas, plot, i, event->other, VT_SYMBOL_DEATH);
      draw_mark (self, canvas, plot, i, event->bot,
                 event->kind == VT_EVENT_KILL      ? VT_SYMBOL_KILL
                 : event->kind == VT_EVENT_PICK_UP ? VT_SYMBOL_FLAG
                                                   : VT_SYMBOL_DROP);
    }
}

static void
draw (const VtChart *chart, VtCanvas *canvas, VtBox body)
{
  const TimelineChart *self = (const TimelineChart *) chart;
  VtChartAxis time = { 0, vt_seconds (self->last_tick), VT_NOTATION_NUMBER };
  VtBox labels, alive;

  vt_box_cut_top (&body, 6);
  vt_box_cut_bottom (&body, 2 * VT_AXIS_LINE);
  vt_box_cut_right (&body, 10);
  labels = vt_box_cut_left (&body, LABEL_WIDTH);
  vt_chart_axis_draw_x (&time, canvas, body, _("Time (s)"));

  alive = vt_box_cut_top (&body, MIN (ALIVE_HEIGHT, body.height / 4));
  vt_canvas_text_upright (canvas, (VtBox){ labels.x + 8, alive.y, VT_AXIS_LINE, alive.height },
                          alive.height >= 56 ? _("Bots alive") : _("Alive"));
  draw_alive (self, canvas, alive);
  vt_box_cut_top (&body, GAP);
  draw_bots (self, canvas, body);
}

static double
measure (const VtChart *chart, VtCanvas *canvas, double width)
{
  guint bots = ((const TimelineChart *) chart)->spells->len;

  if (canvas->tight)
    return 3 * GAP + 2 * VT_AXIS_LINE + CLAMP (bots * 14.0, 60, 140);
  return ALIVE_HEIGHT + 2 * GAP + 2 * VT_AXIS_LINE
         + CLAMP (bots * 30.0, 120, MAX (480, bots * 2.5));
}

static void
write_csv (const VtChart *chart, GString *csv)
{
  const TimelineChart *self = (const TimelineChart *) chart;

  for (guint bot = 0; bot < self->spells->len; bot++)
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
          vt_csv_end_row (csv);
        }
    }
}

static void
clear (VtChart *chart)
{
  g_ptr_array_unref (((TimelineChart *) chart)->spells);
  g_array_unref (((TimelineChart *) chart)->events);
}

VtChart *
vt_timeline_chart_new (const VtRecording *recording, guint tick)
{
  static const VtChartKind kind = {
    sizeof (TimelineChart),
    "team,number,first_tick,last_tick,state,rule_line",
    measure,
    draw,
    write_csv,
    clear,
  };
  TimelineChart *self = vt_chart_new (&kind, "timeline", _("States over time"));
  VtChart *chart = &self->chart;
  g_autoptr (GArray) events = NULL;

  tick = MIN (tick, vt_recording_get_last_tick (recording));
  chart->subtitle = vt_label_progress (recording, tick);
  chart->caption = vt_label_match (recording);
  self->last_tick = MAX (tick, 1);
  self->side = vt_recording_count_bots (recording) / VT_N_TEAMS;
  self->spells = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  for (guint bot = 0; bot < VT_N_TEAMS * self->side; bot++)
    g_ptr_array_add (self->spells, vt_recording_list_spells (recording, bot, tick));

  events = vt_recording_list_events (recording, 0, tick);
  self->events = g_array_new (FALSE, FALSE, sizeof (VtEvent));
  for (guint i = 0; i < events->len; i++)
    {
      VtEvent event = g_array_index (events, VtEvent, i);

      if (event.bot != VT_NO_BOT
          && ((event.kind == VT_EVENT_KILL && event.other != VT_NO_BOT)
              || event.kind == VT_EVENT_PICK_UP || event.kind == VT_EVENT_DROP))
        g_array_append_val (self->events, event);
    }

  for (VtTeam team = 0; team < VT_N_TEAMS; team++)
    {
      g_autofree char *side = vt_label_side (recording, team);
      vt_chart_add_team_key (chart, VT_SYMBOL_SQUARE, team, side);
    }
  vt_chart_add_state_keys (chart);
  vt_chart_add_key (chart, VT_SYMBOL_KILL, VT_INK_TEXT, C_ ("a bot does so", "kills"));
  vt_chart_add_key (chart, VT_SYMBOL_DEATH, VT_INK_TEXT, _("dies"));
  vt_chart_add_key (chart, VT_SYMBOL_FLAG, VT_INK_FLAG, _("takes the flag"));
  vt_chart_add_key (chart, VT_SYMBOL_DROP, VT_INK_FLAG, _("drops it"));
  return chart;
}
