/* The matches of an experiment, and their order. Immutable, and shared by threads.
 *
 * A round is all the matches of one seed: on each map, each matchup, from each side. */
#pragma once

#include "experiment/vt-experiment.h"
#include "experiment/vt-runner.h"
#include "statistics/vt-ratings.h"

/* A rule file, or a variant of one. */
typedef struct
{
  char *name;         /* what `run` takes: a path, or a built-in name */
  char *label;        /* short, for tables and charts; unlike any other player's */
  char *params;       /* "NAME=VALUE" for each changed parameter, parted by spaces */
  guint removed_line; /* or 0 */
  char *checksum;
  VtRules *rules; /* NULL in a plan read from a results file */
} VtPlayer;

typedef struct
{
  char *name;
  char *label;
  char *checksum;
  VtSpace *space; /* NULL in a plan read from a results file */
} VtPlanMap;

/* The players are first the candidates, whom the experiment judges, and then their opponents. */
typedef struct
{
  const VtKind *kind;
  VtPlayer *players;
  guint n_players, n_candidates;
  guint baseline; /* the candidate that differences are from: B, or the file as it stands */
  VtPlanMap *maps;
  guint n_maps;
  VtMatchup *matchups;
  guint n_matchups;
  VtSettings settings;
  guint engine_version, ticks_per_second;
  guint64 seed, pairs;
  gboolean until_decided;
  guint shard, n_shards;
  char *vary;     /* the parameter in which the candidates differ, or NULL */
  double *values; /* its value in each candidate */
  VtMatch *branch;
  VtTeam team;
  /* Each matchup of a round plays a seed of its own, which follows from the row's. A seed picks the
   * site and the sun, so one that all share tells little of the sides. It is for one map, and no
   * file can hold it. */
  gboolean spreads_seeds;
} VtPlan;

/* One match of a plan. */
typedef struct
{
  guint64 seed;
  guint match;               /* its place in the round, from 0 */
  guint map;                 /* into the plan's maps */
  guint players[VT_N_TEAMS]; /* into the plan's players */
  VtTeam side;               /* of the matchup's player; the other is the opponent's */
  VtOutcome outcome;         /* its hash is not kept */
} VtRow;

/* Fails if the experiment makes no sense, or is past a limit. */
VtPlan *vt_plan_new (const VtExperiment *experiment, GError **error);

/* For a plan that is read from a file: its shape, with players and maps still to be filled in. */
VtPlan *vt_plan_new_outline (const VtKind *kind,
                             guint n_maps,
                             guint n_players,
                             guint n_candidates,
                             GError **error);

/* Gives the players and maps their labels, once they have all else. */
void vt_plan_choose_labels (VtPlan *plan);

/* Loads the files that such a plan names, so that it can be played; fails if one has changed. */
gboolean vt_plan_load_inputs (VtPlan *plan, GCancellable *cancellable, GError **error);

VtPlan *vt_plan_ref (VtPlan *plan);
void vt_plan_unref (VtPlan *plan);

/* Whether all players meet each other; and whether candidates are measured against a baseline. */
gboolean vt_plan_is_round_robin (const VtPlan *plan);
gboolean vt_plan_has_baseline (const VtPlan *plan);

/* Whether the question is "A or B?". */
gboolean vt_plan_is_duel (const VtPlan *plan);

/* Whether a sweep or an ablation has made @player from the baseline. */
gboolean vt_plan_is_variant (const VtPlan *plan, guint player);

/* The matches of a matchup in one round on one map: 2, or 1 for a branch. */
guint vt_plan_count_sides (const VtPlan *plan);
guint vt_plan_count_round_matches (const VtPlan *plan);

/* Of the plan's own shard, which has every n_shards-th round. A sweep's confirmation is extra. */
guint64 vt_plan_count_rounds (const VtPlan *plan);

/* Matches are numbered from 0 over all rounds, whatever their shard. The row has no outcome. */
VtRow vt_plan_get_row (const VtPlan *plan, guint64 number);
guint64 vt_plan_get_number (const VtPlan *plan, const VtRow *row);

/* The inputs of that very match, borrowed from @plan. Not for a branch. */
VtSetup vt_plan_get_setup (const VtPlan *plan, const VtRow *row);

/* That very match for a runner, borrowed likewise. */
VtJob vt_plan_get_job (const VtPlan *plan, const VtRow *row);

/* The `vantage-cli run` command line that plays it, quoted for a shell. Not for a branch. */
char *vt_plan_describe_command (const VtPlan *plan, const VtRow *row);

/* @word as a shell takes it: in quotes only if it needs them. */
char *vt_plan_quote_word (const char *word);

/* One line with the seeds, settings, engine version and checksums, for the foot of a chart. */
char *vt_plan_describe (const VtPlan *plan);

/* The same, less the checksums. */
char *vt_plan_describe_conditions (const VtPlan *plan);

/* The first way but the shard in which @plan is another experiment than @other, as a phrase such
 * as "the first seed is 7, not 1"; or NULL. Players and maps that one lacks are passed over. */
char *vt_plan_describe_difference (const VtPlan *plan, const VtPlan *other);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtPlan, vt_plan_unref)
