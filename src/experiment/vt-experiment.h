/* What an analyst asks: the description of an experiment. Fill one in, starting from
 * vt_experiment_default(); make a VtPlan of it; and play that with a VtBatch. */
#pragma once

#include "sim/vt-match.h"

#define VT_MAX_PAIRS 100000000
#define VT_MAX_MAPS 256
#define VT_MAX_PLAYERS 256         /* rule files, with their variants */
#define VT_MAX_SEED_MATCHES 100000 /* matches that share one seed */
#define VT_MAX_SHARDS 100000

typedef enum
{
  VT_EXPERIMENT_COMPARE,    /* rules: A and B, who play each other */
  VT_EXPERIMENT_AGAINST,    /* rules: A and B, who each play the opponents */
  VT_EXPERIMENT_TOURNAMENT, /* rules: two or more */
  VT_EXPERIMENT_SWEEP,      /* rules: one, whose variants play the opponents */
  VT_EXPERIMENT_ABLATE,     /* likewise */
  VT_EXPERIMENT_MAP_REPORT, /* rules: one or more */
  VT_EXPERIMENT_WHAT_IF,    /* rules: the edited file, which is A; the branch's own is B */
  VT_N_EXPERIMENT_KINDS,
} VtExperimentKind;

/* Borrows all that it points to; a plan takes its own references. */
typedef struct
{
  VtExperimentKind kind;
  VtSpace *const *maps; /* prepared for the settings */
  guint n_maps;
  VtRules *const *rules;
  guint n_rules;
  const char *const *labels; /* what to call each of the rules; it or any of them may be NULL */
  VtRules *const *opponents;
  guint n_opponents;
  VtSettings settings;
  guint64 seed;           /* the first */
  guint64 pairs;          /* seeds, each played on every map against every opponent */
  gboolean until_decided; /* COMPARE, AGAINST and WHAT_IF: stop at a verdict, or else at @pairs */
  guint shard, n_shards;  /* from 1 */

  /* SWEEP: the parameter, and its values. With none, @steps values span its declared range. */
  const char *vary;
  const double *values;
  guint n_values;
  guint steps;

  /* WHAT_IF: the match to go on from, which gives the map, settings and opponent; and the team
   * whose rules are replaced. A "pair" is one seed played on with each file. */
  const VtMatch *branch;
  VtTeam team;
} VtExperiment;

VtExperiment vt_experiment_default (VtExperimentKind kind);

/* The name in files; never translated. */
const char *vt_experiment_kind_name (VtExperimentKind kind);
