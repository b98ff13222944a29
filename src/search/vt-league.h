/* A league: round after round, an answer is bred to the equilibrium of the files so far, and joins
 * them. This is the double oracle, or policy-space response oracles (Lanctot and others, 2017). */
#pragma once

#include "search/vt-crosstable.h"
#include "search/vt-search-report.h"

#define VT_LEAGUE_MAX_FOUNDERS 32

typedef struct
{
  /* The members are the founders, and then the answers in order. Once the league is final, all its
   * matches are on fresh seeds. */
  VtCrosstable *table;
  guint n_founders;
  guint round, n_rounds; /* played, and planned */
  gboolean is_final;

  /* A last answer to the final equilibrium, which is no member, and how it does against that. NULL
   * until the league is final, or if it was stopped before it had one. */
  VtGain *challenger;
} VtLeague;

/* Called on the searching thread. @league changes once it returns. */
typedef void (*VtLeagueFunc) (const VtLeague *league, gpointer data);

/* @founders is an array of VtRules; of @bed only the maps and settings count. @barred and @on_round
 * may be NULL. A league that is stopped is still measured and returned. */
VtLeague *vt_league_run (VtSearch *search,
                         VtTestBed *bed,
                         GPtrArray *founders,
                         const char *const *barred,
                         VtLeagueFunc on_round,
                         gpointer data,
                         GError **error);
void vt_league_free (VtLeague *league);

/* A name for the member's file, without its extension, that no other member has. */
char *vt_league_dup_label (const VtLeague *league, guint member);

/* Also for a league that is not final. The JSON gives each file as LABEL.rules in @folder, which
 * may be NULL. */
VtSearchReport *vt_league_report (const VtLeague *league, VtSearch *search, const char *folder);

/* The label of the challenger's file. */
#define VT_LEAGUE_CHALLENGER "challenger"

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtLeague, vt_league_free)
