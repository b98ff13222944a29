/* Estimates as text for people. */
#include <glib/gi18n.h>

#include "analysis/vt-report.h"

#define SMALLEST_P_VALUE 0.001

char *
vt_report_format_value (double value, VtUnit unit)
{
  if (isnan (value))
    return g_strdup ("–");
  if (unit == VT_UNIT_SCORE)
    return g_strdup_printf (_("%.1f%%"), 100 * value);
  if (unit == VT_UNIT_DIFFERENCE)
    return g_strdup_printf ("%+.1f", 100 * value);
  return g_strdup_printf ("%+.0f", round (value) + 0.0);
}

char *
vt_report_format_interval (VtEstimate estimate, VtUnit unit)
{
  g_autofree char *low = vt_report_format_value (estimate.low, unit);
  g_autofree char *high = vt_report_format_value (estimate.high, unit);

  if (estimate.pairs == 0)
    return g_strdup ("–");
  return g_strdup_printf (C_("a range", "%s to %s"), low, high);
}

char *
vt_report_format_p_value (double p_value)
{
  return g_strdup_printf (p_value < SMALLEST_P_VALUE ? "< %.3f" : "%.3f",
                          fmax (p_value, SMALLEST_P_VALUE));
}
