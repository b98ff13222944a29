/* Estimates as text for people. */
#pragma once

#include <math.h>

#include "statistics/vt-estimate.h"

/* "62.5%" for a score, "+3.1" points for a difference, "+120" for a rating, "+1.5 s"; and
 * intervals as "58.0% to 66.9%". In the user's locale. */
typedef enum
{
  VT_UNIT_SCORE,
  VT_UNIT_DIFFERENCE,
  VT_UNIT_RATING,
  VT_UNIT_SECONDS,
} VtUnit;

char *vt_report_format_value (double value, VtUnit unit);
char *vt_report_format_interval (VtEstimate estimate, VtUnit unit);

/* The decimals with which the ends of an interval are shown. */
int vt_report_count_decimals (VtEstimate estimate);

/* "0.036", or "< 0.001". */
char *vt_report_format_p_value (double p_value);

/* "62.5% (95% interval 58.0% to 66.9%, p < 0.001)". */
char *vt_report_describe_estimate (VtEstimate estimate, VtUnit unit);

/* What an undecided @estimate leaves open, for @a above @even and for @b below it. */
char *vt_report_describe_doubt (VtEstimate estimate, double even, const char *a, const char *b);

/* If @file has such a @score against the only other that red scores a half on any map, a caution
 * that says so; or else NULL. */
char *vt_report_describe_mismatch (const char *file, VtEstimate score);
