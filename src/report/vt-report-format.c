#include <glib/gi18n.h>

#include "report/vt-report-format.h"

/* Of two files, one that scores more than this wins from either side. */
#define ONE_SIDED 0.85

#define SMALLEST_P_VALUE 0.001

static char *
format_value (double value, VtUnit unit, int decimals)
{
  if (isnan (value))
    return g_strdup ("–");
  if (unit == VT_UNIT_SCORE)
    return g_strdup_printf (_("%.*f%%"), decimals, 100 * value);
  if (unit == VT_UNIT_SECONDS)
    return g_strdup_printf (_("%+.1f s"), value);
  if (unit == VT_UNIT_DIFFERENCE)
    return g_strdup_printf ("%+.*f", decimals, 100 * value);
  return g_strdup_printf ("%+.0f", round (value) + 0.0);
}

char *
vt_report_format_value (double value, VtUnit unit)
{
  return format_value (value, unit, 1);
}

/* A narrow interval gets more decimals, so that it never looks like a certainty. */
int
vt_report_count_decimals (VtEstimate estimate)
{
  return (int) ceil (log10 (0.02 / CLAMP (estimate.high - estimate.low, 1e-9, 0.01)));
}

char *
vt_report_format_interval (VtEstimate estimate, VtUnit unit)
{
  if (estimate.pairs == 0 || isinf (estimate.high))
    return g_strdup ("–");

  int decimals = vt_report_count_decimals (estimate);
  g_autofree char *low = format_value (estimate.low, unit, decimals);
  g_autofree char *high = format_value (estimate.high, unit, decimals);

  return g_strdup_printf (C_ ("a range", "%s to %s"), low, high);
}

char *
vt_report_format_p_value (double p_value)
{
  return g_strdup_printf (p_value < SMALLEST_P_VALUE ? "< %.3f" : "%.3f",
                          fmax (p_value, SMALLEST_P_VALUE));
}

char *
vt_report_describe_estimate (VtEstimate estimate, VtUnit unit)
{
  g_autofree char *value = vt_report_format_value (estimate.value, unit);
  g_autofree char *interval = vt_report_format_interval (estimate, unit);
  g_autofree char *p = vt_report_format_p_value (estimate.p_value);
  const char *equals = *p == '<' ? "" : "= ";

  if (unit == VT_UNIT_DIFFERENCE)
    return g_strdup_printf (_("%s points (95%% interval %s, p %s%s)"), value, interval, equals, p);
  return g_strdup_printf (_("%s (95%% interval %s, p %s%s)"), value, interval, equals, p);
}

char *
vt_report_describe_doubt (VtEstimate estimate, double even, const char *a, const char *b)
{
  int decimals = vt_report_count_decimals (estimate);

  return g_strdup_printf (_("More pairs might show an edge of up to %.*f points for %s, or up to "
                            "%.*f points for %s."),
                             decimals, 100 * fdim (estimate.high, even), a, decimals,
                             100 * fdim (even, estimate.low), b);
}

char *
vt_report_describe_mismatch (const char *file, VtEstimate score)
{
  if (!(score.value > ONE_SIDED && score.low > 0.5))
    return NULL;
  return g_strdup_printf (_("%s wins from either side, which would hide an uneven map. Let all "
                            "strategies play to judge it."),
                             file);
}
