/* What a search measures rule files on: maps, weighted opponents and settings. Once filled, it is
 * immutable and shared by threads.
 *
 * The unit of measurement is the trial: one seed on one map against one opponent, played from both
 * sides. Trials are numbered, and deal out maps and opponents in turn, so that any run of them is
 * close to the right mixture (systematic sampling). */
#pragma once

#include "experiment/vt-runner.h"

/* The matches of one trial. */
#define VT_TRIAL_MATCHES VT_N_TEAMS

typedef struct
{
  GPtrArray *maps;      /* of VtSpace */
  GPtrArray *opponents; /* of VtRules */
  GArray *weights;      /* a positive double for each opponent; only their ratios count */
  VtSettings settings;
} VtTestBed;

typedef struct
{
  guint map, opponent; /* into the test bed's */
  guint64 seed;
} VtTrial;

/* It references the @maps, which are prepared for @settings, and has no opponent yet. */
VtTestBed *vt_test_bed_new (VtSpace *const *maps, guint n_maps, const VtSettings *settings);

/* The maps and settings of @bed, and no opponent yet. */
VtTestBed *vt_test_bed_new_like (const VtTestBed *bed);

/* An opponent of no @weight is left out. */
void vt_test_bed_add_opponent (VtTestBed *bed, VtRules *opponent, double weight);

VtTestBed *vt_test_bed_ref (VtTestBed *bed);
void vt_test_bed_unref (VtTestBed *bed);

/* Trial @number of the search with @search_seed. Those that are @fresh have odd seeds and the
 * others even ones, so a confirmation never meets a seed that any search has used. */
VtTrial
vt_test_bed_get_trial (const VtTestBed *bed, guint64 search_seed, gboolean fresh, guint64 number);

/* The match of @trial in which @rules play @side. It borrows from @bed and @rules. */
VtSetup vt_test_bed_get_setup (const VtTestBed *bed, VtTrial trial, VtRules *rules, VtTeam side);

/* For tables: the file's name without folder or extension. */
char *vt_test_bed_dup_map_label (const VtTestBed *bed, guint map);

/* All that makes it this test bed, for programs. */
char *vt_test_bed_dup_fingerprint (const VtTestBed *bed);

/* What @outcome is worth to @side: 2 for a win, 1 for a draw, 0 for a loss. */
static inline int
vt_outcome_get_points (const VtOutcome *outcome, VtTeam side)
{
  return outcome->winner == VT_WINNER_DRAW ? 1 : outcome->winner == (VtWinner) side ? 2 : 0;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtTestBed, vt_test_bed_unref)
