#include "experiment/vt-verdict.h"

#include <glib/gi18n.h>

#include "experiment/vt-report.h"

/* "62.5% (95% interval 58.0% to 66.9%, p < 0.001)". */
static char *
describe_estimate (VtEstimate estimate, VtUnit unit)
{
  g_autofree char *value = vt_report_format_value (estimate.value, unit);
  g_autofree char *interval = vt_report_format_interval (estimate, unit);
  g_autofree char *p = vt_report_format_p_value (estimate.p_value);
  const char *equals = *p == '<' ? "" : "= ";

  if (unit == VT_UNIT_DIFFERENCE)
    return g_strdup_printf (_("%s points (95%% interval %s, p %s%s)"), value, interval, equals, p);
  return g_strdup_printf (_("%s (95%% interval %s, p %s%s)"), value, interval, equals, p);
}

/* What an undecided @estimate leaves open, for @a above @even and for @b below it. */
static char *
describe_doubt (VtEstimate estimate, double even, const char *a, const char *b)
{
  int decimals = vt_report_count_decimals (estimate);

  return g_strdup_printf (_("More pairs might show an edge of up to %.*f points for %s, or up to "
                            "%.*f points for %s."),
                             decimals, 100 * fdim (estimate.high, even), a, decimals,
                             100 * fdim (even, estimate.low), b);
}

static const char *
label_of (const VtResults *results, guint player)
{
  return results->plan->players[player].label;
}

static char *
describe_scores (const VtResults *results)
{
  const VtStanding *standings = results->overall.standings;
  gboolean direct = results->plan->kind == VT_EXPERIMENT_COMPARE;
  g_autofree char *estimate =
      describe_estimate (results->headline, direct ? VT_UNIT_SCORE : VT_UNIT_DIFFERENCE);

  if (direct)
    return g_strdup_printf (_("%s scores %s."), label_of (results, 0), estimate);

  g_autofree char *a = vt_report_format_value (standings[0].score.value, VT_UNIT_SCORE);
  g_autofree char *b = vt_report_format_value (standings[1].score.value, VT_UNIT_SCORE);
  return g_strdup_printf (_("%s scores %s and %s scores %s, a difference of %s."),
                             label_of (results, 0), a, label_of (results, 1), b, estimate);
}

static char *
describe_duel (const VtResults *results)
{
  gboolean direct = results->plan->kind == VT_EXPERIMENT_COMPARE;
  const char *a = label_of (results, 0), *b = label_of (results, 1);
  const char *better = results->verdict == VT_VERDICT_A ? a : b;
  const char *worse = results->verdict == VT_VERDICT_A ? b : a;
  g_autofree char *measure = describe_scores (results);
  g_autofree char *doubt = describe_doubt (results->headline, direct ? 0.5 : 0, a, b);

  if (results->verdict != VT_VERDICT_UNDECIDED)
    return g_strdup_printf (direct ? _("%s beats %s. %s")
                                   : _("%s does better than %s. %s"), better, worse, measure);
  return g_strdup_printf (_("Undecided. %s %s"), measure, doubt);
}

static char *
describe_ranking (const VtResults *results)
{
  const char *best = label_of (results, results->best);
  const char *second = label_of (results, results->runner_up);
  g_autofree char *lead = describe_estimate (results->lead, VT_UNIT_RATING);

  if (results->lead.p_value < VT_ALPHA)
    return g_strdup_printf (_("%s is the strongest. Next is %s, and the gap in rating is %s."),
                               best, second, lead);
  return g_strdup_printf (_("%s ranks first, but not clearly above %s: the gap in rating is %s."),
                             best, second, lead);
}

static char *
describe_sweep (const VtResults *results)
{
  const char *best = label_of (results, results->best);
  const char *own = label_of (results, results->plan->baseline);
  g_autofree char *score = describe_estimate (results->confirmation.score, VT_UNIT_SCORE);
  g_autofree char *gain = describe_estimate (results->headline, VT_UNIT_DIFFERENCE);

  if (results->confirmation.score.pairs == 0)
    return g_strdup_printf (_("%s scores highest, but that is not yet confirmed on fresh seeds."),
                               best);
  if (results->best == results->plan->baseline)
    return g_strdup_printf (_("No value scores above the file’s own %s. On fresh seeds it scores "
                               "%s."),
                               own, score);
  if (results->verdict == VT_VERDICT_A)
    return g_strdup_printf (_("%s is best, and fresh seeds confirm it: against the file’s own %s "
                               "it changes the score by %s."),
                               best, own, gain);
  return g_strdup_printf (_("%s scored highest, but fresh seeds do not confirm it: against the "
                             "file’s own %s it changes the score by %s."),
                             best, own, gain);
}

static char *
describe_ablation (const VtResults *results)
{
  const VtPlan *plan = results->plan;
  g_autofree char *change = describe_estimate (results->headline, VT_UNIT_DIFFERENCE);
  guint line = plan->players[results->best].removed_line;
  GString *text = g_string_new (NULL);

  if (results->verdict == VT_VERDICT_B)
    g_string_printf (text, _("Line %u is worth the most: without it the score changes by %s."),
                              line, change);
  else
    g_string_printf (text,
                     _("No rule is clearly of use. The likeliest is line %u: without it the score "
                        "changes by %s."),
                        line, change);
  for (guint i = 1; i < plan->n_candidates; i++)
    if (results->overall.standings[i].difference.low > 0)
      g_string_append_printf (text, _(" The file does better without line %u."),
                                       plan->players[i].removed_line);
  return g_string_free (text, FALSE);
}

static char *
describe_map (const VtResults *results)
{
  VtEstimate red = results->headline;
  g_autofree char *score = describe_estimate (red, VT_UNIT_SCORE);
  g_autofree char *doubt = describe_doubt (red, 0.5, _("red"), _("blue"));
  GString *text = g_string_new (NULL);

  if (results->verdict == VT_VERDICT_A)
    g_string_printf (text, _("Red has the advantage: it scores %s."), score);
  else if (results->verdict == VT_VERDICT_B)
    g_string_printf (text, _("Blue has the advantage: red scores %s."), score);
  else
    g_string_printf (text, _("Neither side has a clear advantage: red scores %s. %s"), score,
                              doubt);
  if (results->plan->n_players > 1)
    {
      g_autofree char *ranking = describe_ranking (results);

      g_string_append_printf (text, " %s", ranking);
    }
  return g_string_free (text, FALSE);
}

static char *
describe_findings (const VtResults *results)
{
  switch (results->plan->kind)
    {
    case VT_EXPERIMENT_TOURNAMENT:
      return describe_ranking (results);
    case VT_EXPERIMENT_SWEEP:
      return describe_sweep (results);
    case VT_EXPERIMENT_ABLATE:
      return describe_ablation (results);
    case VT_EXPERIMENT_MAP_REPORT:
      return describe_map (results);
    default:
      return describe_duel (results);
    }
}

/* Draws pull every score towards even, so a flood of them is said before the findings. */
static char *
describe_with_timeouts (const VtResults *results)
{
  guint64 timeouts = results->overall.reasons[VT_REASON_TIMEOUT];
  g_autofree char *findings = describe_findings (results);

  if (2 * timeouts <= results->overall.matches)
    return g_steal_pointer (&findings);
  return g_strdup_printf (_("Most matches (%.0f of %.0f) ran out of time and count as draws; the "
                            "setting time_limit, %g s, may be too short. %s"),
                             (double) timeouts, (double) results->overall.matches,
                             results->plan->settings.time_limit, findings);
}

char *
vt_verdict_describe (const VtResults *results)
{
  g_autofree char *findings = NULL;

  if (results->rounds == 0)
    return g_strdup (_("No seed has been played through yet."));
  findings = describe_with_timeouts (results);
  if (results->plan->n_shards == 1)
    return g_steal_pointer (&findings);
  return g_strdup_printf (_("From shard %u of %u alone: %s"), results->plan->shard,
                             results->plan->n_shards, findings);
}
