#include "charts/vt-results-chart.h"

#include <glib/gi18n.h>

#include "base/vt-file.h"
#include "charts/vt-heatmap-chart.h"
#include "charts/vt-labels.h"
#include "charts/vt-sheet.h"

#define BOTH_TEAMS (1u << VT_TEAM_RED | 1u << VT_TEAM_BLUE)

/* A sheet shows the heat of no more maps than this. */
#define MAX_HEAT_MAPS 8

VtPlot *
vt_plot_new_intervals (const char *name,
                       const char *title,
                       VtNotation notation,
                       const char *axis_name)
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

void
vt_plot_add_interval (VtPlot *plot, const char *key, const char *label, VtEstimate estimate)
{
  vt_plot_add_row (plot, key, label);
  vt_plot_set (plot, 0, estimate);
}

VtChart *
vt_results_plot_verdict (const VtResults *results,
                         const char *title,
                         VtNotation notation,
                         const char *axis)
{
  const VtPlan *plan = results->plan;
  VtPlot *plot = vt_plot_new_intervals ("verdict", title, notation, axis);
  guint n_opponents = plan->n_players - plan->n_candidates;

  vt_plot_add_interval (plot, "overall", _("Overall"), results->headline);
  for (guint map = 0; map < plan->n_maps && plan->n_maps > 1; map++)
    {
      const VtFindings *findings = &results->by_map[map];

      vt_plot_add_interval (plot, plan->maps[map].label, plan->maps[map].label,
                            plan->kind->judges_map        ? findings->red_score
                            : vt_plan_has_baseline (plan) ? findings->standings[0].difference
                                                          : findings->standings[0].score);
    }
  for (guint i = 0; i < n_opponents && n_opponents > 1; i++)
    {
      const char *opponent = vt_results_label (results, plan->n_candidates + i);
      g_autofree char *label = g_strdup_printf (_("against %s"), opponent);

      vt_plot_add_interval (plot, opponent, label, results->overall.differences[i]);
    }
  if (plan->kind->judges_map)
    plot->above = plot->below = VT_INK_TEXT;
  return &plot->chart;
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
  const VtPlanMap *played_on = &results->plan->maps[map];
  gboolean of_two = vt_plan_is_duel (results->plan);
  g_autoptr (VtHeatmap) a = of_two ? vt_results_sum_heat (results, 0, map, teams) : NULL;
  g_autoptr (VtHeatmap) b = of_two ? vt_results_sum_heat (results, 1, map, teams) : NULL;
  g_autofree char *title = g_strdup_printf ("%s: %s", vt_heat_kind_title (kind), played_on->label);
  VtChart *chart;

  if (played_on->space == NULL
      || (of_two ? a == NULL || b == NULL : results->heatmaps[map] == NULL))
    return NULL;

  chart = vt_heatmap_chart_new_empty (played_on->space, title);
  chart->caption = vt_plan_describe (results->plan);
  if (of_two && teams != BOTH_TEAMS)
    chart->subtitle = g_strdup (teams & 1u << VT_TEAM_RED ? _("Playing red") : _("Playing blue"));
  if (of_two)
    vt_heatmap_chart_add_pair (chart, kind, vt_results_label (results, 0), a,
                               vt_results_label (results, 1), b);
  else
    vt_heatmap_chart_add (chart, "all", _("All bots"), results->heatmaps[map], 1u << kind);
  for (guint panel = 0; panel < (of_two ? 2 : 1); panel++)
    vt_heatmap_chart_link (chart, panel,
                           &(VtQuery){ .teams = teams,
                                       .rules = of_two ? results->plan->players[panel].rules : NULL,
                                       .space = played_on->space });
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
  gboolean of_two = vt_plan_is_duel (plan);
  g_autofree char *stem = vt_file_stem (plan->players[0].name);
  g_autofree char *maps =
      g_strdup_printf (ngettext ("%u map", "%u maps", plan->n_maps), plan->n_maps);

  return plan->kind->make_title (&(VtTitleParts){
      .a = of_two ? vt_results_label (results, 0) : stem,
      .b = of_two ? vt_results_label (results, 1) : NULL,
      .opponent = plan->n_players == plan->n_candidates + 1
                      ? vt_results_label (results, plan->n_candidates)
                      : _("the field"), .map = plan->n_maps == 1 ? plan->maps[0].label : maps,
                           .vary = plan->vary,
                           .seconds = plan->branch != NULL
                                          ? vt_seconds (vt_match_get_tick (plan->branch))
                                          : 0,
      });
}

VtChart *
vt_results_chart_new (const VtResults *results, gboolean heatmaps)
{
  const VtKind *kind = results->plan->kind;
  g_autofree char *title = make_title (results);
  VtChart *sheet = vt_sheet_new (kind->name, title);

  sheet->subtitle = g_strdup (results->sentence);
  sheet->caption = vt_plan_describe (results->plan);
  kind->add_charts (results, sheet);
  if (heatmaps && (vt_plan_is_duel (results->plan) || kind->judges_map))
    add_heatmaps (sheet, results);
  return sheet;
}
