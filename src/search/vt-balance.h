/* Moving a map's bases and flag sites until the sides are even in play.
 *
 * Where the map's own layout is far from even, others race against it by successive halving. For a
 * favoured file, the layouts that race are extreme in one trait each, and then in all that helped
 * (screening and steepest ascent). The winner is trimmed with a head start for the side that is
 * behind, and measured beside the map as it was, on fresh seeds. */
#pragma once

#include "search/vt-search-report.h"

/* The matches that, with the confirmation, take about a minute on two cores on the map of @bed. */
guint64 vt_balance_choose_budget (const VtTestBed *bed);

/* How one layout played on fresh seeds. */
typedef struct
{
  VtSpace *space;
  VtEstimate red_score;
  VtEstimate favoured_score; /* against the other files; NaN without one */
  VtEstimate duel_scores[2]; /* of the bed's files, if there are just two; else NaN */
  double timeouts;           /* a share of the matches */
  double seconds;            /* their mean length */
} VtBalanceSide;

typedef struct
{
  VtTestBed *bed;
  VtRules *favoured;
  VtBalanceSide before, after;
  gboolean is_changed; /* if not, nothing better was found, and @after is @before */
} VtBalance;

/* Balances the one map of @bed for its opponents, who play a round robin; one alone plays itself.
 * With a @favoured file, which may be NULL, of the even layouts the one in which it scores most
 * against them is sought. Blocks; @search gives progress, and
 * stops or cancels it. */
VtBalance *vt_balance (VtSearch *search, VtTestBed *bed, VtRules *favoured, GError **error);
void vt_balance_free (VtBalance *balance);

/* The map as it should be, with all its markers marked. Give it to vt_map_document_new_for_map().
 */
VtMap *vt_balance_dup_map (const VtBalance *balance);

VtSearchReport *vt_balance_report (VtSearch *search, const VtBalance *balance);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtBalance, vt_balance_free)
