/* The tables of a report that give the scores. */
#include "experiment/vt-report.h"

#include <glib/gi18n.h>

#include "base/vt-text.h"
#include "experiment/vt-report-why.h"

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

static void
add_record (VtReportTable *table, VtRecord record)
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

static int
compare_scores (gconstpointer a, gconstpointer b, gpointer data)
{
  const VtStanding *standings = data;
  double first = standings[*(const guint *) a].score.value;
  double second = standings[*(const guint *) b].score.value;

  return (first < second) - (first > second);
}

/* The candidates in the order to list them: a round robin's from the best down. */
static guint *
rank_candidates (const VtResults *results)
{
  guint count = results->plan->n_candidates;
  guint *order = g_new (guint, count);

  for (guint i = 0; i < count; i++)
    order[i] = i;
  if (vt_plan_is_round_robin (results->plan))
    g_qsort_with_data (order, count, sizeof *order, compare_scores, results->overall.standings);
  return order;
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

static void
add_standings (const VtResults *results, GPtrArray *tables)
{
  const VtPlan *plan = results->plan;
  guint64 matches = results->overall.matches;
  g_autofree guint *order = rank_candidates (results);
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
      const VtStanding *standing = &results->overall.standings[order[i]];

      vt_report_table_add (table, plan->players[order[i]].label);
      add_record (table, standing->record);
      add_estimate (table, standing->score, VT_UNIT_SCORE);
      if (vt_plan_has_baseline (plan))
        add_difference (table, standing->difference, order[i] == plan->baseline);
      if (vt_plan_is_round_robin (plan))
        add_estimate (table, standing->rating, VT_UNIT_RATING);
    }
}

/* The file less each rule is a candidate, in the order of the rules. */
static void
add_worths (const VtResults *results, GPtrArray *tables)
{
  VtReportTable *table = vt_report_table_new (tables, "worths", _("The score without each rule"));
  guint count;
  const VtRule *rules = vt_rules_get_rules (results->plan->players[0].rules, &count);

  vt_report_table_add_column (table, 'r', _("Line"));
  vt_report_table_add_column (table, 'r', _("Difference"));
  vt_report_table_add_column (table, 'l', _("The rule…"));
  vt_report_table_add_column (table, 'l', "");
  for (guint i = 0; i < count; i++)
    {
      VtEstimate difference = results->overall.standings[i + 1].difference;
      gboolean idle = results->profiles[0].matches > 0
                      && vt_profile_get_line_ticks (&results->profiles[0], rules[i].line) == 0;

      vt_report_table_add_count (table, rules[i].line);
      vt_report_table_take (table, vt_report_format_value (difference.value, VT_UNIT_DIFFERENCE));
      if (difference.p_value < VT_ALPHA)
        vt_report_table_add (table, difference.value < 0 ? _("helps") : _("harms"));
      else
        vt_report_table_add (table, idle ? _("never fired") : _("is undecided"));
      vt_report_table_add_rule (table, rules[i].text);
    }
}

static void
add_confirmation (const VtResults *results, GPtrArray *tables)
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
  add_record (table, results->confirmation.record);
  add_estimate (table, results->confirmation.score, VT_UNIT_SCORE);
  add_difference (table, results->confirmation.difference, results->best == plan->baseline);
}

static void
add_matrix (const VtResults *results, GPtrArray *tables)
{
  guint count = results->plan->n_candidates;
  g_autofree guint *order = rank_candidates (results);
  VtReportTable *table =
      vt_report_table_new (tables, "matrix", _("Score of each row against each column"));

  table->note = g_strdup (_("A star marks a score that differs from 50% even after correcting for "
                             "the number of matchups."));
  vt_report_table_add_column (table, 'l', "");
  for (guint i = 0; i < count; i++)
    {
      g_autofree char *number = g_strdup_printf ("%u", i + 1);

      vt_report_table_add_column (table, 'r', number);
    }
  for (guint row = 0; row < count; row++)
    {
      vt_report_table_take (
          table, g_strdup_printf ("%u %s", row + 1, results->plan->players[order[row]].label));
      for (guint column = 0; column < count; column++)
        {
          VtEstimate score = vt_results_get_matchup (results, order[row], order[column]);
          g_autofree char *value = vt_report_format_value (score.value, VT_UNIT_SCORE);

          vt_report_table_take (table,
                                g_strconcat (score.p_value < VT_ALPHA ? "*" : "", value, NULL));
        }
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

static void
add_opponents (const VtResults *results, GPtrArray *tables)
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

static void
add_maps (const VtResults *results, GPtrArray *tables)
{
  const VtPlan *plan = results->plan;
  VtReportTable *table = begin_breakdown (tables, "maps", _("By map"), _("Map"));

  if (plan->kind == VT_EXPERIMENT_AGAINST)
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
      if (plan->kind == VT_EXPERIMENT_AGAINST)
        add_duel (table, standings[0].score, standings[1].score, standings[0].difference);
      else
        {
          vt_report_table_add (table, plan->players[findings->best].label);
          add_record (table, standings[findings->best].record);
          add_estimate (table, standings[findings->best].score, VT_UNIT_SCORE);
        }
    }
}

static const char *
describe_reason (VtReason reason)
{
  static const char *const texts[] = { N_ ("By capture"), N_ ("By elimination"),
                                       N_ ("At the time limit") };

  return _(texts[reason]);
}

static void
add_breakdown (const VtResults *results, GPtrArray *tables)
{
  const VtPlan *plan = results->plan;
  VtReportTable *table =
      vt_report_table_new (tables, "breakdown", _("Wins, draws and losses by side and ending"));

  vt_report_table_add_column (table, 'l', "");
  for (guint i = 0; i < plan->n_candidates; i++)
    {
      g_autofree char *wins = g_strdup_printf (_("%s: wins"), plan->players[i].label);

      vt_report_table_add_column (table, 'r', wins);
      vt_report_table_add_column (table, 'r', _("draws"));
      vt_report_table_add_column (table, 'r', _("losses"));
    }
  for (VtTeam side = 0; side < VT_N_TEAMS && plan->branch == NULL; side++)
    {
      vt_report_table_add (table, side == VT_TEAM_RED ? _("As red") : _("As blue"));
      for (guint i = 0; i < plan->n_candidates; i++)
        add_record (table, results->overall.standings[i].by_side[side]);
    }
  for (VtReason reason = 0; reason < VT_N_REASONS; reason++)
    {
      vt_report_table_add (table, describe_reason (reason));
      for (guint i = 0; i < plan->n_candidates; i++)
        add_record (table, results->overall.standings[i].by_reason[reason]);
    }
}

static void
add_sides (const VtResults *results, GPtrArray *tables)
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
  for (guint map = 0; map < plan->n_maps; map++)
    {
      const VtFindings *findings = &results->by_map[map];
      double seconds = (double) findings->ticks / findings->matches / VT_TICKS_PER_SECOND;

      vt_report_table_add (table, plan->maps[map].label);
      add_estimate (table, findings->red_score, VT_UNIT_SCORE);
      for (VtReason reason = 0; reason < VT_N_REASONS; reason++)
        vt_report_table_add_share (table, findings->reasons[reason], findings->matches);
      vt_report_table_take (table, g_strdup_printf (_("%.0f s"), seconds));
    }
}

static void
add_score_tables (const VtResults *results, GPtrArray *tables)
{
  const VtPlan *plan = results->plan;

  if (plan->kind == VT_EXPERIMENT_MAP_REPORT)
    add_sides (results, tables);
  if (plan->kind == VT_EXPERIMENT_ABLATE && plan->players[0].rules != NULL)
    add_worths (results, tables);
  if (plan->n_players > 1)
    add_standings (results, tables);
  if (results->confirmation.score.pairs > 0)
    add_confirmation (results, tables);
  if (vt_plan_is_round_robin (plan) && plan->n_players > 1)
    add_matrix (results, tables);
  if (plan->kind == VT_EXPERIMENT_AGAINST && plan->n_players > 3)
    add_opponents (results, tables);
  if (plan->n_maps > 1 && plan->n_players > 1)
    add_maps (results, tables);
  if (vt_plan_is_duel (plan))
    add_breakdown (results, tables);
  if (plan->kind != VT_EXPERIMENT_MAP_REPORT && plan->branch == NULL)
    add_sides (results, tables);
}

GPtrArray *
vt_report_list_tables (const VtResults *results)
{
  GPtrArray *tables = g_ptr_array_new_with_free_func ((GDestroyNotify) vt_report_table_free);

  if (results->rounds > 0)
    {
      add_score_tables (results, tables);
      vt_report_add_why_tables (results, tables);
    }
  vt_report_add_input_tables (results, tables);
  return tables;
}
