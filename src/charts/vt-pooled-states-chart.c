#include "charts/vt-pooled-states-chart.h"

#include <glib/gi18n.h>

#include "base/vt-csv.h"
#include "charts/vt-chart-axis.h"
#include "charts/vt-chart-frame.h"
#include "charts/vt-labels.h"

#define GAP 10.0
#define HEADING 20.0
#define ICON 12.0
#define LEAST_CELL_WIDTH 135.0
#define GOOD_CELL_WIDTH 260.0
#define LEAST_CELL_HEIGHT 110.0
#define GOOD_CELL_HEIGHT 220.0

/* The time axis ends when fewer than this share of any player's matches go on, since a few long
 * ones would take most of its room. */
#define LEAST_RUNNING 0.05

typedef struct
{
  VtChart chart;
  VtPooledForm form;
  GStrv labels;
  VtProfile *profiles; /* without heatmaps */
  GPtrArray *queries;  /* of VtQuery, for each player */
  guint count;
  VtChartAxis share_axis, time_axis;
} PooledChart;

static double
ratio (double part, double whole)
{
  return whole > 0 ? part / whole : 0;
}

static double
get_share (const VtProfile *profile, VtState state)
{
  return ratio (profile->state_ticks[state], profile->bot_ticks);
}

static double
get_share_at (const VtProfile *profile, guint second, VtState state)
{
  return ratio (profile->seconds[second].state_ticks[state], profile->seconds[second].team_ticks);
}

static double
get_running (const VtProfile *profile, guint second)
{
  return ratio (profile->seconds[second].matches, profile->matches);
}

static void
append_share (GString *text, VtState state, double share)
{
  if (share > 0)
    g_string_append_printf (text, "\n%s: %s", vt_state_name (state),
                            vt_value_text (share, VT_NOTATION_SHARE, TRUE).text);
}

static VtQuery *
ask (const VtChart *chart, guint item, double across, double down)
{
  VtQuery query = *(VtQuery *) ((const PooledChart *) chart)->queries->pdata[item];

  query.states = 1u << (guint) (across * VT_N_STATES);
  return query.rules != NULL ? vt_query_copy (&query) : NULL;
}

static char *
describe (const VtChart *chart, guint player, double across, double down)
{
  const PooledChart *self = (const PooledChart *) chart;
  const VtProfile *profile = &self->profiles[player];
  guint second = self->time_axis.low + across * (self->time_axis.high - self->time_axis.low);
  gboolean over_time = self->form == VT_POOLED_OVER_TIME;
  GString *text;
  gulong matches;

  if (over_time && second >= profile->n_seconds)
    return NULL;
  text = g_string_new (self->labels[player]);
  matches = over_time ? profile->seconds[second].matches : profile->matches;
  if (over_time)
    g_string_append_printf (text, _(", at %u s"), second);
  g_string_append_printf (text, ngettext (", in %lu match", ", in %lu matches", matches), matches);
  for (VtState state = 0; state < VT_N_STATES; state++)
    append_share (text, state,
                  over_time ? get_share_at (profile, second, state) : get_share (profile, state));
  return g_string_free (text, FALSE);
}

static void
draw_shares (const PooledChart *self, VtCanvas *canvas, VtBox plot, const VtProfile *profile)
{
  VtColour muted = vt_canvas_ink (canvas, VT_INK_MUTED);
  double pitch = plot.width / VT_N_STATES, base = plot.y + plot.height;

  for (VtState state = 0; state < VT_N_STATES; state++)
    {
      double share = get_share (profile, state), x = plot.x + state * pitch;
      double top = MIN (vt_chart_axis_y (&self->share_axis, plot, share), base - 1.5);
      VtColour colour = vt_palette_state (state, canvas->theme);
      gboolean inside = top - 13 < plot.y;

      vt_colour_set_source (canvas->cr, muted);
      vt_icon_fill_state (canvas->cr, state, x + pitch / 2, base + 3 + ICON / 2, ICON);
      if (share == 0)
        continue;
      vt_canvas_fill (canvas, (VtBox){ x + pitch * 0.08, top, pitch * 0.84, base - top }, colour);
      if (pitch >= 28)
        vt_canvas_text (canvas, VT_FONT_SMALL, inside ? vt_colour_contrast (colour) : muted,
                        (VtBox){ x - 4, inside ? top + 8 : top - 7, pitch + 8, 0 }, 0.5,
                        vt_value_text (round (share * 100) / 100, VT_NOTATION_SHARE, FALSE).text);
    }
  vt_canvas_rule (canvas, (VtBox){ plot.x, base + 0.5, plot.width, 0 }, muted);
}

/* Goes on with the path, at the height of @share for the length of @second. */
static void
add_step (const PooledChart *self, cairo_t *cr, VtBox plot, guint second, double share)
{
  for (guint end = second; end <= second + 1; end++)
    cairo_line_to (cr, vt_chart_axis_x (&self->time_axis, plot, end),
                   vt_chart_axis_y (&self->share_axis, plot, share));
}

static void
draw_over_time (const PooledChart *self, VtCanvas *canvas, VtBox plot, const VtProfile *profile)
{
  guint first = self->time_axis.low, end = MIN (self->time_axis.high, profile->n_seconds);
  cairo_t *cr = canvas->cr;

  vt_chart_axis_draw_x (&self->time_axis, canvas, plot, NULL);

  /* Each state's area reaches down to the axis, and the lower ones cover it, which leaves no seams.
   */
  for (VtState top = VT_N_STATES; top-- > 0;)
    {
      if (profile->state_ticks[top] == 0)
        continue;
      cairo_move_to (cr, plot.x, plot.y + plot.height);
      for (guint second = first; second < end; second++)
        {
          double sum = 0;

          for (VtState state = 0; state <= top; state++)
            sum += get_share_at (profile, second, state);
          add_step (self, cr, plot, second, sum);
        }
      cairo_line_to (cr, vt_chart_axis_x (&self->time_axis, plot, end), plot.y + plot.height);
      vt_colour_set_source (cr, vt_palette_state (top, canvas->theme));
      cairo_fill (cr);
    }

  for (guint second = first; second < end; second++)
    cairo_line_to (cr, vt_chart_axis_x (&self->time_axis, plot, second),
                   vt_chart_axis_y (&self->share_axis, plot, get_running (profile, second)));
  vt_colour_set_source (cr, vt_colour_fade (vt_canvas_ink (canvas, VT_INK_PAPER), 0.8));
  cairo_set_line_width (cr, 3.5);
  cairo_stroke_preserve (cr);
  vt_colour_set_source (cr, vt_canvas_ink (canvas, VT_INK_TEXT));
  cairo_set_line_width (cr, 1.5);
  cairo_stroke (cr);
}

/* As many as fit, or fewer if that leaves no row short. */
static guint
count_columns (const PooledChart *self, double width, double cell_width)
{
  guint most = CLAMP (width / cell_width, 1, self->count);
  guint rows = (self->count + most - 1) / most;

  return (self->count + rows - 1) / rows;
}

static guint
count_rows (const PooledChart *self, guint columns)
{
  return (self->count + columns - 1) / columns;
}

static void
draw (const VtChart *chart, VtCanvas *canvas, VtBox body)
{
  const PooledChart *self = (const PooledChart *) chart;
  gboolean over_time = self->form == VT_POOLED_OVER_TIME;
  double gutter = vt_chart_axis_measure_y (&self->share_axis, canvas);
  guint columns = count_columns (self, body.width, GOOD_CELL_WIDTH);

  if (count_rows (self, columns) * LEAST_CELL_HEIGHT + VT_AXIS_LINE > body.height)
    columns = count_columns (self, body.width, LEAST_CELL_WIDTH);
  vt_canvas_text_upright (canvas, vt_box_cut_left (&body, VT_AXIS_LINE),
                          over_time ? _("Share of the team") : _("Share of time alive"));
  if (over_time)
    vt_canvas_text (canvas, VT_FONT_SMALL, vt_canvas_ink (canvas, VT_INK_MUTED),
                    vt_box_cut_bottom (&body, VT_AXIS_LINE), 0.5, _("Time (s)"));

  for (guint i = 0; i < self->count; i++)
    {
      VtBox plot =
          vt_box_cell (body, columns, count_rows (self, columns), i % columns, i / columns, GAP);
      g_autofree char *label = vt_canvas_abridge (canvas, VT_FONT_BOLD, plot.width, self->labels[i],
                                                  (const char *const *) self->labels);

      vt_canvas_text (canvas, VT_FONT_BOLD, vt_canvas_ink (canvas, VT_INK_TEXT),
                      vt_box_cut_top (&plot, HEADING), 0, label);
      vt_box_cut_top (&plot, 6);
      vt_box_cut_left (&plot, gutter);
      vt_box_cut_right (&plot, 6);
      vt_box_cut_bottom (&plot, VT_AXIS_LINE + 2);
      vt_chart_axis_draw_y (&self->share_axis, canvas, plot);
      (over_time ? draw_over_time : draw_shares) (self, canvas, plot, &self->profiles[i]);
      vt_canvas_tip (canvas, plot, describe, chart, i);
      vt_canvas_link (canvas, over_time ? NULL : ask);
    }
}

static double
measure (const VtChart *chart, VtCanvas *canvas, double width)
{
  const PooledChart *self = (const PooledChart *) chart;
  guint columns = count_columns (self, width, canvas->tight ? LEAST_CELL_WIDTH : GOOD_CELL_WIDTH);

  return count_rows (self, columns) * (canvas->tight ? LEAST_CELL_HEIGHT : GOOD_CELL_HEIGHT)
         + VT_AXIS_LINE;
}

static void
write_row (GString *csv, guint64 matches, const guint64 ticks[VT_N_STATES], guint64 total)
{
  vt_csv_add_integer (csv, matches);
  for (VtState state = 0; state < VT_N_STATES; state++)
    vt_csv_add_number (csv, ratio (ticks[state], total), 6);
  vt_csv_end_row (csv);
}

static void
write_csv (const VtChart *chart, GString *csv)
{
  const PooledChart *self = (const PooledChart *) chart;

  for (guint i = 0; i < self->count; i++)
    {
      const VtProfile *profile = &self->profiles[i];

      if (self->form == VT_POOLED_SHARES)
        {
          vt_csv_add_text (csv, self->labels[i]);
          write_row (csv, profile->matches, profile->state_ticks, profile->bot_ticks);
          continue;
        }
      for (guint second = self->time_axis.low; second < profile->n_seconds; second++)
        {
          const VtProfileSecond *counts = &profile->seconds[second];

          vt_csv_add_text (csv, self->labels[i]);
          vt_csv_add_integer (csv, second);
          write_row (csv, counts->matches, counts->state_ticks, counts->team_ticks);
        }
    }
}

static void
clear (VtChart *chart)
{
  PooledChart *self = (PooledChart *) chart;

  for (guint i = 0; i < self->count; i++)
    vt_profile_clear (&self->profiles[i]);
  g_free (self->profiles);
  g_strfreev (self->labels);
  g_ptr_array_unref (self->queries);
}

static void
fit_axes (PooledChart *self)
{
  double highest = 0, first = INFINITY, end = 0;

  for (const VtProfile *profile = self->profiles; profile < self->profiles + self->count; profile++)
    {
      for (VtState state = 0; state < VT_N_STATES; state++)
        highest = fmax (highest, get_share (profile, state));
      for (guint second = 0; second < profile->n_seconds; second++)
        if (get_running (profile, second) >= LEAST_RUNNING)
          {
            first = fmin (first, second);
            end = fmax (end, second + 1);
          }
    }
  self->share_axis =
      vt_chart_axis_around (0, self->form == VT_POOLED_SHARES ? highest : 1, VT_NOTATION_SHARE);
  self->time_axis = (VtChartAxis){ end > 0 ? first : 0, fmax (end, 1), VT_NOTATION_COUNT };
}

#define STATE_COLUMNS "matches,attack,flee,explore,camp,sneak,defend"

VtChart *
vt_pooled_states_chart_new (VtPooledForm form,
                            const VtPooledPlayer *players,
                            guint count,
                            const char *coverage)
{
  static const VtChartKind kinds[] = {
    [VT_POOLED_SHARES] = { sizeof (PooledChart), "rules," STATE_COLUMNS, measure, draw, write_csv,
                           clear },
    [VT_POOLED_OVER_TIME] = { sizeof (PooledChart), "rules,second," STATE_COLUMNS, measure, draw,
                              write_csv, clear },
  };
  gboolean over_time = form == VT_POOLED_OVER_TIME;
  PooledChart *self = vt_chart_new (&kinds[form], over_time ? "timeline" : "states",
                                    over_time ? _("States over time") : _("Time in each state"));
  g_autoptr (VtChart) chart = &self->chart;

  self->form = form;
  self->queries = g_ptr_array_new_with_free_func ((GDestroyNotify) vt_query_free);
  self->labels = g_new0 (char *, count + 1);
  self->profiles = g_new0 (VtProfile, count);
  for (guint i = 0; i < count; i++)
    if ((over_time ? players[i].profile->n_seconds : players[i].profile->bot_ticks) > 0)
      {
        g_ptr_array_add (self->queries, vt_query_copy (&players[i].query));
        self->labels[self->count] = g_strdup (players[i].label);
        vt_profile_add (&self->profiles[self->count++], players[i].profile);
      }
  if (self->count == 0)
    return NULL;

  fit_axes (self);
  chart->subtitle = g_strdup (coverage);
  vt_chart_add_state_keys (chart);
  if (over_time)
    vt_chart_add_key (chart, VT_SYMBOL_LINE, VT_INK_TEXT, _("matches still on"));
  return g_steal_pointer (&chart);
}

char *
vt_results_describe_coverage (const VtResults *results)
{
  const VtPlan *plan = results->plan;
  g_autofree char *maps =
      g_strdup_printf (ngettext ("%u map", "%u maps", plan->n_maps), plan->n_maps);
  gulong sides = 0, matches;

  for (guint i = 0; i < plan->n_players; i++)
    sides += results->profiles[i].matches;
  matches = sides / VT_N_TEAMS;
  if (matches == 0)
    return g_strdup (_("These results do not tell what the bots did"));
  /* Translators: the second is a map's name, or "6 maps". */
  return g_strdup_printf (ngettext ("%lu match of the experiment, on %s",
                                    "%lu matches of the experiment, on %s", matches),
                          matches, plan->n_maps == 1 ? plan->maps[0].label : maps);
}

VtChart *
vt_results_states_chart_new (VtPooledForm form, const VtResults *results)
{
  const VtPlan *plan = results->plan;
  guint count = plan->n_players == plan->n_candidates + 1 ? plan->n_players : plan->n_candidates;
  g_autofree VtPooledPlayer *players = g_new (VtPooledPlayer, count);
  g_autofree char *coverage = vt_results_describe_coverage (results);
  VtChart *chart;

  for (guint i = 0; i < count; i++)
    players[i] = (VtPooledPlayer){ vt_results_label (results, i),
                                   &results->profiles[i],
                                   { .rules = plan->players[i].rules } };
  chart = vt_pooled_states_chart_new (form, players, count, coverage);
  if (chart != NULL)
    chart->caption = vt_plan_describe (plan);
  return chart;
}
