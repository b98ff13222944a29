#include "charts/vt-results-chart.h"

#include <glib/gi18n.h>

#include "base/vt-file.h"
#include "base/vt-text.h"
#include "charts/vt-heatmap-chart.h"
#include "charts/vt-labels.h"
#include "charts/vt-plot.h"
#include "charts/vt-profile-plots.h"
#include "charts/vt-sheet.h"

#define BOTH_TEAMS (1u << VT_TEAM_RED | 1u << VT_TEAM_BLUE)

/* A sheet shows the heat of no more maps than this. */
#define MAX_HEAT_MAPS 8

static const char *
label_of (const VtResults *results, guint player)
{
  return results->plan->players[player].label;
}

static VtPlot *
new_intervals (const char *name, const char *title, VtNotation notation, const char *axis_name)
{
  VtPlot *plot = vt_plot_new (VT_PLOT_INTERVALS, name, title, notation, axis_name);

  plot->reference = notation == VT_NOTATION_SHARE ? 0.5 : 0;
  if (notation == VT_NOTATION_SHARE)
    vt_plot_add_series (plot, "score", _("Score"), VT_INK_A);
  else if (notation == VT_NOTATION_CHANGE)
    vt_plot_add_series (plot, "difference", _("Difference in points"), VT_INK_A);
  else
    vt_plot_add_series (plot, "rating", _("Rating"), VT_INK_A);
  return plot;
}

static void
add_interval (VtPlot *plot, const char *key, const char *label, VtEstimate estimate)
{
  vt_plot_add_row (plot, key, label);
  vt_plot_set (plot, 0, estimate);
}

/* The headline, and below it the same on each map and against each opponent. */
static VtChart *
plot_verdict (const VtResults *results, const char *title, VtNotation notation, const char *axis)
{
  const VtPlan *plan = results->plan;
  VtPlot *plot = new_intervals ("verdict", title, notation, axis);
  guint n_opponents = plan->n_players - plan->n_candidates;

  add_interval (plot, "overall", _("Overall"), results->headline);
  for (guint map = 0; map < plan->n_maps && plan->n_maps > 1; map++)
    {
      const VtFindings *findings = &results->by_map[map];

      add_interval (plot, plan->maps[map].label, plan->maps[map].label,
                    plan->kind == VT_EXPERIMENT_MAP_REPORT ? findings->red_score
                    : plan->kind == VT_EXPERIMENT_COMPARE  ? findings->standings[0].score
                                                           : findings->standings[0].difference);
    }
  for (guint i = 0; i < n_opponents && n_opponents > 1; i++)
    {
      const char *opponent = label_of (results, plan->n_candidates + i);
      g_autofree char *label = g_strdup_printf (_("against %s"), opponent);

      add_interval (plot, opponent, label, results->overall.differences[i]);
    }
  if (plan->kind == VT_EXPERIMENT_MAP_REPORT)
    plot->above = plot->below = VT_INK_TEXT;
  return &plot->chart;
}

static VtChart *
plot_scores (const VtResults *results)
{
  VtPlot *plot = new_intervals ("scores", _("Score of each file"), VT_NOTATION_SHARE,
                                             /* xgettext:no-c-format */
                                             _("Score (a draw is half), with its 95% interval"));

  plot->above = plot->below = VT_INK_TEXT;
  for (guint player = 0; player < 2; player++)
    add_interval (plot, player == 0 ? "a" : "b", label_of (results, player),
                  results->overall.standings[player].score);
  return &plot->chart;
}

static void
add_comparison (VtChart *sheet, const VtResults *results)
{
  gboolean mutual = results->plan->kind == VT_EXPERIMENT_COMPARE;
  const char *a = label_of (results, 0), *b = label_of (results, 1);
  g_autofree char *title = g_strdup_printf (mutual ? _("Score of %s against %s")
                                                   : _("Difference in score: %s minus %s"), a, b);

  if (mutual)
    {
      vt_sheet_add (sheet, plot_verdict (results, title, VT_NOTATION_SHARE,
                                         /* xgettext:no-c-format */
                                         _("Score (a draw is half), with its 95% interval")),
                                         TRUE);
    }
  else
    {
      vt_sheet_add (sheet, plot_verdict (results, title, VT_NOTATION_CHANGE,
                                         /* xgettext:no-c-format */
                                         _("Percentage points, with their 95% interval")),
                                         FALSE);
      vt_sheet_add (sheet, plot_scores (results), FALSE);
    }
  vt_sheet_add (sheet, vt_profile_plot_wins (results), FALSE);
  vt_sheet_add (sheet, vt_profile_plot_states (results), FALSE);
  for (guint player = 0; player < 2; player++)
    vt_sheet_add (sheet, vt_profile_plot_rules (results, player), TRUE);
  for (guint player = 0; player < 2; player++)
    vt_sheet_add (sheet, vt_profile_plot_fights (results, player, TRUE), FALSE);
  for (guint player = 0; player < 2; player++)
    vt_sheet_add (sheet, vt_profile_plot_fights (results, player, FALSE), FALSE);
}

static int
compare_ratings (gconstpointer a, gconstpointer b, gpointer data)
{
  const VtStanding *standings = data;
  double first = standings[*(const guint *) a].rating.value;
  double second = standings[*(const guint *) b].rating.value;

  return (first < second) - (first > second);
}

/* The candidates, best first. */
static guint *
rank (const VtResults *results)
{
  guint *order = g_new (guint, results->plan->n_candidates);

  for (guint i = 0; i < results->plan->n_candidates; i++)
    order[i] = i;
  g_qsort_with_data (order, results->plan->n_candidates, sizeof *order, compare_ratings,
                     results->overall.standings);
  return order;
}

static VtPlot *
new_matrix (const char *name, const char *title, const char *note)
{
  VtPlot *plot = vt_plot_new (VT_PLOT_MATRIX, name, title, VT_NOTATION_SHARE, note);

  plot->reference = 0.5;
  return plot;
}

static VtChart *
plot_matchups (const VtResults *results, const guint *order)
{
  guint count = results->plan->n_candidates;
  VtPlot *plot = new_matrix ("matchups",
                             _("Who beats whom"),
                                _("The row's score against the column; bold where it is decided"));

  for (guint i = 0; i < count; i++)
    vt_plot_add_series (plot, label_of (results, order[i]), label_of (results, order[i]), VT_INK_A);
  for (guint i = 0; i < count; i++)
    {
      vt_plot_add_row (plot, label_of (results, order[i]), label_of (results, order[i]));
      for (guint j = 0; j < count; j++)
        {
          VtEstimate score = vt_results_get_matchup (results, order[i], order[j]);

          if (i != j && score.pairs > 0)
            vt_plot_set (plot, j, score);
        }
    }
  return &plot->chart;
}

static VtChart *
plot_maps (const VtResults *results, const guint *order)
{
  const VtPlan *plan = results->plan;
  VtPlot *plot = new_matrix ("maps", _("What each map favours"),
                                        _("Score against the field; bold where it is decided"));

  for (guint map = 0; map < plan->n_maps; map++)
    vt_plot_add_series (plot, plan->maps[map].label, plan->maps[map].label, VT_INK_A);
  for (guint i = 0; i < plan->n_candidates; i++)
    {
      vt_plot_add_row (plot, label_of (results, order[i]), label_of (results, order[i]));
      for (guint map = 0; map < plan->n_maps; map++)
        vt_plot_set (plot, map, results->by_map[map].standings[order[i]].score);
    }
  return &plot->chart;
}

static void
add_round_robin (VtChart *sheet, const VtResults *results)
{
  g_autofree guint *order = rank (results);
  VtPlot *plot =
      new_intervals ("ratings", _("Ratings"), VT_NOTATION_COUNT,
                                   /* xgettext:no-c-format */
                                   _("Elo points above the mean, with joint 95% intervals"));

  for (guint i = 0; i < results->plan->n_candidates; i++)
    add_interval (plot, label_of (results, order[i]), label_of (results, order[i]),
                  results->overall.standings[order[i]].rating);
  vt_sheet_add (sheet, &plot->chart, TRUE);
  vt_sheet_add (sheet, plot_matchups (results, order), TRUE);
  if (results->plan->n_maps > 1)
    vt_sheet_add (sheet, plot_maps (results, order), TRUE);
}

static void
add_sweep (VtChart *sheet, const VtResults *results)
{
  const VtPlan *plan = results->plan;
  VtPlot *curve = vt_plot_new (VT_PLOT_CURVE, "sweep",
                               _("Score along the parameter"), VT_NOTATION_SHARE, _("Score"));
  VtPlot *gains = new_intervals ("gains", _("Gain over the file's own value"), VT_NOTATION_CHANGE,
                                             /* xgettext:no-c-format */
                                             _("Percentage points, with joint 95% intervals"));

  curve->reference = 0.5;
  curve->position_name = g_strdup (plan->vary);
  vt_plot_add_series (curve, "score", _("Score, in its interval"), VT_INK_A);
  vt_plot_add_series (curve, "own", _("The file's own value"), VT_INK_TEXT);
  vt_plot_add_series (curve, "confirmed", _("The best, on fresh seeds"), VT_INK_B);
  vt_plot_add_legend (curve);

  for (guint i = 0; i < plan->n_candidates; i++)
    {
      const VtStanding *standing = &results->overall.standings[i];
      VtNumberText value = vt_number_text (plan->values[i]);
      g_autofree char *label = g_strdup_printf ("%s = %s", plan->vary, value.text);

      vt_plot_add_row (curve, value.text, label)->position = plan->values[i];
      vt_plot_set (curve, 0, standing->score);
      if (i == results->best && results->confirmation.score.pairs > 0)
        vt_plot_set (curve, 2, results->confirmation.score);
      if (i == plan->baseline)
        vt_plot_set_value (curve, 1, standing->score.value);
      else
        add_interval (gains, value.text, label, standing->difference);
    }
  vt_sheet_add (sheet, &curve->chart, TRUE);
  vt_sheet_add (sheet, &gains->chart, TRUE);
}

static void
add_ablation (VtChart *sheet, const VtResults *results)
{
  const VtPlan *plan = results->plan;
  const VtRules *whole = plan->players[plan->baseline].rules;
  VtPlot *plot = new_intervals (
      "ablation", _("Change in score without each rule"), VT_NOTATION_CHANGE,
                     /* xgettext:no-c-format */
                     _("Percentage points (lower: the rule helps), with joint 95% intervals"));

  for (guint i = 0; i < plan->n_candidates; i++)
    if (i != plan->baseline)
      {
        guint line = plan->players[i].removed_line;
        g_autofree char *label =
            whole != NULL ? vt_label_rule (whole, line) : g_strdup (label_of (results, i));

        add_interval (plot, vt_number_text (line).text, label,
                      results->overall.standings[i].difference);
      }
  vt_sheet_add (sheet, &plot->chart, TRUE);
  vt_sheet_add (sheet, vt_profile_plot_rules (results, plan->baseline), TRUE);
}

VtHeatmap *
vt_results_sum_heat (const VtResults *results, guint player, guint map, guint teams)
{
  const VtProfile *profile = &results->profiles[player];
  VtHeatmap *side;

  if (teams == BOTH_TEAMS)
    return vt_profile_sum_heatmaps (profile, map);
  side = map < profile->n_maps && profile->heatmaps != NULL
             ? profile->heatmaps[map][g_bit_nth_lsf (teams, -1)]
             : NULL;
  return side != NULL ? vt_heatmap_ref (side) : NULL;
}

VtChart *
vt_results_heatmap_chart_new (const VtResults *results, guint map, VtHeatKind kind, guint teams)
{
  const VtVenue *venue = &results->plan->maps[map];
  gboolean of_two = vt_plan_is_duel (results->plan);
  g_autoptr (VtHeatmap) a = of_two ? vt_results_sum_heat (results, 0, map, teams) : NULL;
  g_autoptr (VtHeatmap) b = of_two ? vt_results_sum_heat (results, 1, map, teams) : NULL;
  g_autofree char *title = g_strdup_printf ("%s: %s", vt_heat_kind_title (kind), venue->label);
  VtChart *chart;

  if (venue->space == NULL || (of_two ? a == NULL || b == NULL : results->heatmaps[map] == NULL))
    return NULL;

  chart = vt_heatmap_chart_new_empty (venue->space, title);
  chart->caption = vt_plan_describe (results->plan);
  if (of_two && teams != BOTH_TEAMS)
    chart->subtitle = g_strdup (teams & 1u << VT_TEAM_RED ? _("Playing red") : _("Playing blue"));
  if (of_two)
    vt_heatmap_chart_add_pair (chart, kind, label_of (results, 0), a, label_of (results, 1), b);
  else
    vt_heatmap_chart_add (chart, "all", _("All bots"), results->heatmaps[map], 1u << kind);
  if (kind != VT_HEAT_PRESENCE)
    vt_chart_add_key (chart, kind == VT_HEAT_DEATHS ? VT_SYMBOL_DEATH : VT_SYMBOL_KILL,
                      kind == VT_HEAT_DEATHS ? VT_INK_BAD : VT_INK_GOOD, _("hottest spots"));
  return chart;
}

static void
add_heatmaps (VtChart *sheet, const VtResults *results)
{
  const VtPlan *plan = results->plan;

  /* With several maps, deaths alone. */
  for (guint map = 0; map < MIN (plan->n_maps, MAX_HEAT_MAPS); map++)
    for (VtHeatKind kind = 0; kind < VT_N_HEAT_KINDS; kind++)
      if (kind == VT_HEAT_DEATHS
          || (plan->n_maps == 1 && (kind == VT_HEAT_KILLS || vt_plan_is_duel (results->plan))))
        vt_sheet_add (sheet, vt_results_heatmap_chart_new (results, map, kind, BOTH_TEAMS),
                      vt_plan_is_duel (results->plan));
}

static char *
make_title (const VtResults *results)
{
  const VtPlan *plan = results->plan;
  g_autofree char *stem = vt_file_stem (plan->players[0].name);

  switch (plan->kind)
    {
    case VT_EXPERIMENT_COMPARE:
      return g_strdup_printf (_("%s against %s"), label_of (results, 0), label_of (results, 1));
    case VT_EXPERIMENT_AGAINST:
      return g_strdup_printf (_("%s or %s, against %s?"), label_of (results, 0),
                                 label_of (results, 1),
                                 plan->n_players > 3 ? _("the field") : label_of (results, 2));
    case VT_EXPERIMENT_WHAT_IF:
      return g_strdup_printf (_("What if %s took over at %.1f s?"), label_of (results, 0),
                                 vt_seconds (vt_match_get_tick (plan->branch)));
    case VT_EXPERIMENT_SWEEP:
      return g_strdup_printf (_("Sweep of %s in %s"), plan->vary, stem);
    case VT_EXPERIMENT_ABLATE:
      return g_strdup_printf (_("What each rule of %s is worth"), stem);
    case VT_EXPERIMENT_TOURNAMENT:
      return g_strdup (_("Tournament"));
    default:
      return plan->n_maps == 1 ? g_strdup_printf (_("Map report: %s"), plan->maps[0].label)
                               : g_strdup (_("Map report"));
    }
}

VtChart *
vt_results_chart_new (const VtResults *results, gboolean heatmaps)
{
  VtExperimentKind kind = results->plan->kind;
  g_autofree char *title = make_title (results);
  VtChart *sheet = vt_sheet_new (vt_experiment_kind_name (kind), title);

  sheet->subtitle = g_strdup (results->sentence);
  sheet->caption = vt_plan_describe (results->plan);
  if (kind == VT_EXPERIMENT_MAP_REPORT)
    vt_sheet_add (sheet, plot_verdict (results, _("Side advantage"), VT_NOTATION_SHARE,
                                                   /* xgettext:no-c-format */
                                                   _("Red's score, with its 95% interval")),
                                       TRUE);

  if (vt_plan_is_duel (results->plan))
    add_comparison (sheet, results);
  else if (kind == VT_EXPERIMENT_SWEEP)
    add_sweep (sheet, results);
  else if (kind == VT_EXPERIMENT_ABLATE)
    add_ablation (sheet, results);
  else if (results->plan->n_candidates > 1)
    add_round_robin (sheet, results);

  if (heatmaps && (vt_plan_is_duel (results->plan) || kind == VT_EXPERIMENT_MAP_REPORT))
    add_heatmaps (sheet, results);
  return sheet;
}
