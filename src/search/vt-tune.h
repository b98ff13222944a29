/* Setting all of a rule file's ranged parameters at once. Every match tries another set of round
 * numbers, which vt-surrogate.h chooses; groups of them share a seed (common random numbers). */
#pragma once

#include "search/vt-search-report.h"

/* The parameters of @rules that can be tuned, as VtParam that it owns, in file order: those that
 * are named in @vary, or all if that is NULL. Fails if there is none. */
GPtrArray *vt_tune_list_params (const VtRules *rules, const char *const *vary, GError **error);

/* Spends the budget of @search on a file that differs from @rules only in the numbers of those
 * parameters. It is not yet confirmed. */
VtRules *vt_tune_find (VtSearch *search,
                       const VtTestBed *bed,
                       VtRules *rules,
                       const char *const *vary,
                       GError **error);

/* The same, confirmed with @rules as the baseline. */
VtGain *
vt_tune (VtSearch *search, VtTestBed *bed, VtRules *rules, const char *const *vary, GError **error);

VtSearchReport *vt_tune_report (VtSearch *search, const VtGain *gain);
