#include "analysis/vt-map-verdict.h"

#include <glib/gi18n.h>

#include "kinds/vt-kind-parts.h"
#include "report/vt-report-format.h"

gboolean
vt_playtests_are_comparable (const VtPlaytest *before, const VtPlaytest *after)
{
  const VtPlan *a = before->results->plan, *b = after->results->plan;
  g_autofree char *settings_a = vt_settings_to_string (&a->settings, TRUE);
  g_autofree char *settings_b = vt_settings_to_string (&b->settings, TRUE);
  gboolean same = a->seed == b->seed && a->pairs == b->pairs && a->n_players == b->n_players
                  && g_str_equal (settings_a, settings_b);

  for (guint i = 0; same && i < a->n_players; i++)
    same = g_str_equal (a->players[i].checksum, b->players[i].checksum);
  return same;
}

static double
get_score (const VtRow *row, VtTeam side)
{
  VtWinner winner = row->outcome.winner;

  return winner == VT_WINNER_DRAW ? 0.5 : winner == (VtWinner) side;
}

/* What one match adds to that @shift, or NaN if nothing. */
static double
measure_row (const VtRow *row, guint shift)
{
  switch (shift)
    {
    case VT_ASPECT_RED_SCORE:
      return get_score (row, VT_TEAM_RED);
    case VT_ASPECT_CAPTURES:
      return row->outcome.reason == VT_REASON_CAPTURE;
    case VT_ASPECT_LENGTH:
      return (double) row->outcome.ticks / VT_TICKS_PER_SECOND;
    default:
      for (VtTeam side = 0; side < VT_N_TEAMS; side++)
        if (row->players[side] == shift - VT_N_ASPECTS)
          return get_score (row, side);
      return NAN;
    }
}

static VtShift
compare_rows (const VtPlaytest *before, const VtPlaytest *after, guint shift, guint n_shifts)
{
  VtRatioSample changes = { 0 };
  double old_sum = 0, new_sum = 0;

  for (guint i = 0; i < after->rows->len; i++)
    {
      double old_value = measure_row (&g_array_index (before->rows, VtRow, i), shift);
      double new_value = measure_row (&g_array_index (after->rows, VtRow, i), shift);

      if (!isnan (new_value))
        {
          old_sum += old_value;
          new_sum += new_value;
          vt_ratio_sample_add (&changes, new_value - old_value, 1);
        }
      if ((i + 1) % VT_N_TEAMS == 0)
        vt_ratio_sample_end_round (&changes);
    }
  /* Fairness is the question that was asked; the other aspects are corrected for their number. */
  return (VtShift){ old_sum / changes.count, new_sum / changes.count,
                    vt_ratio_sample_estimate (&changes, 0, INFINITY,
                                              shift == VT_ASPECT_RED_SCORE ? 1 : n_shifts) };
}

static VtShift
compare_ground (const VtResults *before, const VtResults *after, guint n_shifts)
{
  return (VtShift){ before->by_map[0].ground_used, after->by_map[0].ground_used,
                    vt_ground_compare_use (before->surveys[0]->ground, after->surveys[0]->ground,
                                           n_shifts) };
}

static char *
format_level (double value, guint shift)
{
  return shift == VT_ASPECT_LENGTH ? g_strdup_printf (_("%.1f s"), value)
                                   : vt_report_format_value (value, VT_UNIT_SCORE);
}

static void
add_table (VtMapVerdict *verdict, const VtResults *results)
{
  const char *const names[] = { _("Red’s score"), _("Captures"), _("Mean length"),
                                                                      _("Ground used") };
  VtReportTable *table = vt_report_table_new (verdict->tables, "edit", _("Before and after"));

  table->note = g_strdup_printf (_("From %.0f matches on each version, on the same seeds."),
                                    (double) results->matches);
  vt_report_table_add_column (table, 'l', "");
  vt_report_table_add_column (table, 'r', _("Before"));
  vt_report_table_add_column (table, 'r', _("After"));
  vt_report_table_add_column (table, 'r', _("Change"));
  vt_report_table_add_column (table, 'r', _("95% interval"));
  for (guint i = 0; i < verdict->n_shifts; i++)
    {
      VtShift shift = verdict->shifts[i];
      VtUnit unit = i == VT_ASPECT_LENGTH ? VT_UNIT_SECONDS : VT_UNIT_DIFFERENCE;

      vt_report_table_add (table, i < VT_N_ASPECTS ? names[i]
                                                   : vt_results_label (results, i - VT_N_ASPECTS));
      vt_report_table_take (table, format_level (shift.before, i));
      vt_report_table_take (table, format_level (shift.after, i));
      vt_report_table_take (table, vt_report_format_value (shift.change.value, unit));
      vt_report_table_take (table, vt_report_format_interval (shift.change, unit));
    }
}

static char *
describe_fairness (VtShift red, const VtResults *after)
{
  g_autofree char *from = format_level (red.before, VT_ASPECT_RED_SCORE);
  g_autofree char *to = format_level (red.after, VT_ASPECT_RED_SCORE);
  g_autofree char *caution = vt_map_reasons_caution (after);
  gboolean is_nearer = fabs (red.after - 0.5) < fabs (red.before - 0.5);

  if (caution != NULL && (is_nearer || after->verdict == VT_VERDICT_UNDECIDED))
    return g_strdup_printf (
        _("The files are too unequal to show a change in fairness: red scored %s, and now %s."),
           from, to);
  if (vt_verdict_of (red.change, 0) == VT_VERDICT_UNDECIDED)
    return g_strdup_printf (
        after->verdict == VT_VERDICT_UNDECIDED
        ? _("No clear change in fairness: red scored %s, and now %s.")
        : _("The map is uneven, with no clear change: red scored %s, and now %s."), from, to);
  return g_strdup_printf (is_nearer
                          ? _("The map is fairer: red scored %s, and now %s.")
                          : _("The map is less fair: red scored %s, and now %s."), from, to);
}

/* NULL unless the change is clear. */
static char *
describe_shift (VtShift shift, guint index, const VtResults *after)
{
  g_autofree char *from = format_level (shift.before, index);
  g_autofree char *to = format_level (shift.after, index);
  gboolean rose = shift.after > shift.before;

  if (vt_verdict_of (shift.change, 0) == VT_VERDICT_UNDECIDED)
    return NULL;
  switch (index)
    {
    case VT_ASPECT_CAPTURES:
      return g_strdup_printf (rose
                              ? _("More matches end in a capture: from %s to %s.")
                              : _("Fewer matches end in a capture: from %s to %s."), from, to);
    case VT_ASPECT_LENGTH:
      return g_strdup_printf (rose ? _("Matches are longer: from %s to %s.")
                                   : _("Matches are shorter: from %s to %s."), from, to);
    case VT_ASPECT_GROUND_USED:
      return g_strdup_printf (rose ? _("More of the ground is used: from %s to %s.")
                                   : _("Less of the ground is used: from %s to %s."), from, to);
    default:
      return g_strdup_printf (rose ? _("It suits %s better: from %s to %s.")
                                   : _("It suits %s less well: from %s to %s."),
                                        vt_results_label (after, index - VT_N_ASPECTS), from, to);
    }
}

static void
describe (VtMapVerdict *verdict, const VtResults *before, const VtResults *after)
{
  g_autoptr (GPtrArray) sentences = g_ptr_array_new_with_free_func (g_free);

  if (g_str_equal (before->plan->maps[0].checksum, after->plan->maps[0].checksum))
    {
      verdict->gist = g_strdup (_("The edit changes nothing that bears on play."));
      verdict->sentence = g_strdup (verdict->gist);
      return;
    }
  g_ptr_array_add (sentences, describe_fairness (verdict->shifts[VT_ASPECT_RED_SCORE], after));
  for (guint i = VT_ASPECT_RED_SCORE + 1; i < verdict->n_shifts; i++)
    {
      char *sentence = describe_shift (verdict->shifts[i], i, after);

      if (sentence != NULL)
        g_ptr_array_add (sentences, sentence);
    }
  if (after->plan->n_players > 1 && vt_verdict_of (after->lead, 0) == VT_VERDICT_A)
    g_ptr_array_add (sentences, g_strdup_printf (_("The map favours %s."),
                                                    vt_results_label (after, after->best)));
  g_ptr_array_add (sentences, NULL);
  verdict->gist = g_strdup (sentences->pdata[VT_ASPECT_RED_SCORE]);
  verdict->sentence = g_strjoinv (" ", (char **) sentences->pdata);
}

VtMapVerdict *
vt_map_verdict_new (const VtPlaytest *before, const VtPlaytest *after)
{
  VtMapVerdict *verdict = g_new (VtMapVerdict, 1);
  guint n_files = after->results->plan->n_players;

  g_assert (vt_playtests_are_comparable (before, after));
  verdict->n_shifts = VT_N_ASPECTS + (n_files > 1 ? n_files : 0);
  verdict->shifts = g_new (VtShift, verdict->n_shifts);
  for (guint i = 0; i < verdict->n_shifts; i++)
    verdict->shifts[i] = i == VT_ASPECT_GROUND_USED
                             ? compare_ground (before->results, after->results, verdict->n_shifts)
                             : compare_rows (before, after, i, verdict->n_shifts);
  describe (verdict, before->results, after->results);
  verdict->tables = g_ptr_array_new_with_free_func ((GDestroyNotify) vt_report_table_free);
  add_table (verdict, after->results);
  return verdict;
}

void
vt_map_verdict_free (VtMapVerdict *verdict)
{
  g_free (verdict->shifts);
  g_free (verdict->sentence);
  g_free (verdict->gist);
  g_ptr_array_unref (verdict->tables);
  g_free (verdict);
}
