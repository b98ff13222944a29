/* What an analyst asks: the description of an experiment. Fill one in, starting from
 * vt_experiment_default(); make a VtPlan of it; and play that with a VtBatch. */
#pragma once

#include "experiment/vt-kind.h"
#include "sim/vt-match.h"

#define VT_MAX_PAIRS 100000000
#define VT_MAX_MAPS 256
#define VT_MAX_PLAYERS 4096        /* rule files, with their variants */
#define VT_MAX_SEED_MATCHES 100000 /* matches that share one seed */
#define VT_MAX_SHARDS 100000

/* Borrows all that it points to; a plan takes its own references. */
struct _VtExperiment
{
  const VtKind *kind;
  VtSpace *const *maps; /* prepared for the settings */
  guint n_maps;
  VtRules *const *rules;
  guint n_rules;
  VtRules *const *opponents;
  guint n_opponents;
  VtSettings settings;
  guint64 seed;           /* the first */
  guint64 pairs;          /* seeds, each played on every map against every opponent */
  gboolean until_decided; /* for two files: stop at a verdict, or else at @pairs */
  guint shard, n_shards;  /* from 1 */

  /* The parameter to vary, and its values. With none, @steps values span its declared range. */
  const char *vary;
  const double *values;
  guint n_values;
  guint steps;

  /* For a branch: the match to go on from, which gives the map, settings and opponent; and the team
   * whose rules are replaced. A "pair" is one seed played on with each file. */
  const VtMatch *branch;
  VtTeam team;
};

VtExperiment vt_experiment_default (const VtKind *kind);
