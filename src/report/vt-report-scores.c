#include "report/vt-report-scores.h"

#include <glib/gi18n.h>

#include "base/vt-text.h"

static void
add_estimate_columns (VtReportTable *table, const char *heading)
{
  vt_report_table_add_column (table, 'r', heading);
  /* xgettext:no-c-format */
  vt_report_table_add_column (table, 'r', _("95% interval"));
}

static void
add_estimate (VtReportTable *table, VtEstimate estimate, VtUnit unit)
{
  vt_report_table_take (table, vt_report_format_value (estimate.value, unit));
  vt_report_table_take (table, vt_report_format_interval (estimate, unit));
}

static void
add_difference_columns (VtReportTable *table)
{
  add_estimate_columns (table, _("Difference"));
  vt_report_table_add_column (table, 'r', "p");
}

static void
add_difference (VtReportTable *table, VtEstimate difference, gboolean is_baseline)
{
  if (is_baseline)
    difference = (VtEstimate){ .value = NAN };
  add_estimate (table, difference, VT_UNIT_DIFFERENCE);
  vt_report_table_take (table, is_baseline ? g_strdup ("–")
                                           : vt_report_format_p_value (difference.p_value));
}

static void
add_record_columns (VtReportTable *table)
{
  vt_report_table_add_column (table, 'r', _("Wins"));
  vt_report_table_add_column (table, 'r', _("Draws"));
  vt_report_table_add_column (table, 'r', _("Losses"));
}

void
vt_report_add_record (VtReportTable *table, VtRecord record)
{
  vt_report_table_add_count (table, record.wins);
  vt_report_table_add_count (table, record.draws);
  vt_report_table_add_count (table, record.losses);
}

static const char *
get_correction_note (void)
{
  /* xgettext:no-c-format */
  return _("Intervals and p-values are corrected for multiple comparisons (Bonferroni): those of a "
            "column hold all together 95% of the time.");
}

static gboolean
has_watched_all (const VtResults *results)
{
  guint64 teams_watched = 0;

  for (guint i = 0; i < results->plan->n_players; i++)
    teams_watched += results->profiles[i].matches;
  return teams_watched >= VT_N_TEAMS * results->matches;
}

static char *
describe_standings (const VtResults *results)
{
  const VtPlan *plan = results->plan;
  GString *note = g_string_new (NULL);

  if (vt_plan_has_baseline (plan))
    g_string_append_printf (note,
                            _("Differences are from %s, in points of score, paired by seed. "),
                               plan->players[plan->baseline].label);
  if (vt_plan_is_round_robin (plan))
    g_string_append (note, _("Ratings are Elo points above the mean of the field. "));
  if (!vt_plan_is_duel (plan))
    g_string_append_printf (note, "%s ", get_correction_note ());
  if (!has_watched_all (results))
    g_string_append (note,
                     _("States, rule coverage and heatmaps leave out the matches that were "
                             "read from a results file; “vantage-cli merge --why” counts them all. "));
  if (!results->complete)
    g_string_append (note, _("The experiment is not finished. "));
  if (results->sequential)
    g_string_append (note, _("The intervals are sequential: wider than usual, and valid whenever "
                              "one stops."));
  if (note->len == 0)
    return g_string_free (note, TRUE);
  return g_strchomp (g_string_free (note, FALSE));
}

void
vt_report_add_standings (const VtResults *results, GPtrArray *tables)
{
  const VtPlan *plan = results->plan;
  guint64 matches = results->overall.matches;
  g_autofree guint *order = vt_results_rank (results);
  VtReportTable *table = vt_report_table_new (
      tables, "standings", ngettext ("Scores from %s match", "Scores from %s matches", matches),
      vt_number_fixed (matches, 0).text);

  table->note = describe_standings (results);
  vt_report_table_add_column (table, 'l', _("Rules"));
  add_record_columns (table);
  add_estimate_columns (table, _("Score"));
  if (vt_plan_has_baseline (plan))
    add_difference_columns (table);
  if (vt_plan_is_round_robin (plan))
    add_estimate_columns (table, _("Rating"));
  for (guint i = 0; i < plan->n_candidates; i++)
    {
      guint player = vt_plan_is_round_robin (plan) ? order[i] : i;
      const VtStanding *standing = &results->overall.standings[player];

      vt_report_table_add (table, plan->players[player].label);
      vt_report_add_record (table, standing->record);
      add_estimate (table, standing->score, VT_UNIT_SCORE);
      if (vt_plan_has_baseline (plan))
        add_difference (table, standing->difference, player == plan->baseline);
      if (vt_plan_is_round_robin (plan))
        add_estimate (table, standing->rating, VT_UNIT_RATING);
    }
}

static VtReportTable *
begin_breakdown (GPtrArray *tables, const char *name, const char *title, const char *heading)
{
  VtReportTable *table = vt_report_table_new (tables, name, "%s", title);

  table->note = g_strdup (get_correction_note ());
  vt_report_table_add_column (table, 'l', heading);
  return table;
}

static void
add_duel_columns (VtReportTable *table, const VtPlan *plan)
{
  vt_report_table_add_column (table, 'r', plan->players[0].label);
  vt_report_table_add_column (table, 'r', plan->players[1].label);
  add_difference_columns (table);
}

static void
add_duel (VtReportTable *table, VtEstimate a, VtEstimate b, VtEstimate difference)
{
  vt_report_table_take (table, vt_report_format_value (a.value, VT_UNIT_SCORE));
  vt_report_table_take (table, vt_report_format_value (b.value, VT_UNIT_SCORE));
  add_difference (table, difference, FALSE);
}

void
vt_report_add_maps (const VtResults *results, GPtrArray *tables)
{
  const VtPlan *plan = results->plan;
  gboolean paired_duel = vt_plan_is_duel (plan) && vt_plan_has_baseline (plan);

  if (plan->n_maps == 1)
    return;

  VtReportTable *table = begin_breakdown (tables, "maps", _("By map"), _("Map"));

  if (paired_duel)
    add_duel_columns (table, plan);
  else
    {
      vt_report_table_add_column (table, 'l',
                                  vt_plan_is_duel (plan) ? _("Rules") : _("Best there"));
      add_record_columns (table);
      add_estimate_columns (table, _("Score"));
    }
  for (guint map = 0; map < plan->n_maps; map++)
    {
      const VtFindings *findings = &results->by_map[map];
      const VtStanding *standings = findings->standings;

      vt_report_table_add (table, plan->maps[map].label);
      if (paired_duel)
        add_duel (table, standings[0].score, standings[1].score, standings[0].difference);
      else
        {
          vt_report_table_add (table, plan->players[findings->best].label);
          vt_report_add_record (table, standings[findings->best].record);
          add_estimate (table, standings[findings->best].score, VT_UNIT_SCORE);
        }
    }
}

void
vt_report_add_sides (const VtResults *results, GPtrArray *tables)
{
  const VtPlan *plan = results->plan;
  VtReportTable *table =
      vt_report_table_new (tables, "sides", _("Side advantage, and how matches end"));

  if (plan->n_maps > 1)
    table->note = g_strdup (get_correction_note ());
  vt_report_table_add_column (table, 'l', _("Map"));
  add_estimate_columns (table, _("Red’s score"));
  vt_report_table_add_column (table, 'r', _("Capture"));
  vt_report_table_add_column (table, 'r', _("Elimination"));
  vt_report_table_add_column (table, 'r', _("Timeout"));
  vt_report_table_add_column (table, 'r', _("Mean length"));
  if (plan->kind->judges_map)
    vt_report_table_add_column (table, 'r', _("Ground used"));
  for (guint map = 0; map < plan->n_maps; map++)
    {
      const VtFindings *findings = &results->by_map[map];
      double seconds = (double) findings->ticks / findings->matches / plan->ticks_per_second;

      vt_report_table_add (table, plan->maps[map].label);
      add_estimate (table, findings->red_score, VT_UNIT_SCORE);
      for (VtReason reason = 0; reason < VT_N_REASONS; reason++)
        vt_report_table_add_share (table, findings->reasons[reason], findings->matches);
      vt_report_table_take (table, g_strdup_printf (_("%.0f s"), seconds));
      if (plan->kind->judges_map)
        vt_report_table_add_share (table, fmax (findings->ground_used, 0), 1);
    }
}

void
vt_report_add_opponents (const VtResults *results, GPtrArray *tables)
{
  const VtPlan *plan = results->plan;
  VtReportTable *table = begin_breakdown (tables, "opponents", _("By opponent"), _("Opponent"));

  add_duel_columns (table, plan);
  for (guint i = plan->n_candidates; i < plan->n_players; i++)
    {
      vt_report_table_add (table, plan->players[i].label);
      add_duel (table, vt_results_get_matchup (results, 0, i),
                vt_results_get_matchup (results, 1, i),
                results->overall.differences[i - plan->n_candidates]);
    }
}

void
vt_report_add_confirmation (const VtResults *results, GPtrArray *tables)
{
  const VtPlan *plan = results->plan;
  VtReportTable *table =
      vt_report_table_new (tables, "confirmation",
                           _("The best value on fresh seeds, from %s"),
                              vt_number_fixed (plan->seed + plan->pairs, 0).text);

  table->note = g_strdup (_("The best of several scores is flattered by luck; this one is not."));
  vt_report_table_add_column (table, 'l', _("Rules"));
  add_record_columns (table);
  add_estimate_columns (table, _("Score"));
  add_difference_columns (table);
  vt_report_table_add (table, plan->players[results->best].label);
  vt_report_add_record (table, results->confirmation.record);
  add_estimate (table, results->confirmation.score, VT_UNIT_SCORE);
  add_difference (table, results->confirmation.difference, results->best == plan->baseline);
}
