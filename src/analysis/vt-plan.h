/* The matches of an experiment, and their order. Immutable, and shared by threads.
 *
 * A round is all the matches of one seed: on each map, each matchup, from each side. */
#pragma once

#include "analysis/vt-experiment.h"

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
} VtVenue;

/* Two players who meet. Scores are those of @player. */
typedef struct
{
  guint player, opponent;
} VtMatchup;

/* The players are first the candidates, whom the experiment judges, and then their opponents:
 *
 *   COMPARE                 A; B
 *   AGAINST, WHAT_IF        A, B; the opponents
 *   SWEEP                   the values, rising, with the file's own among them; the opponents
 *   ABLATE                  the whole file, then the file less each rule; the opponents
 *   TOURNAMENT, MAP_REPORT  all are candidates, and meet each other */
typedef struct
{
  VtExperimentKind kind;
  VtPlayer *players;
  guint n_players, n_candidates;
  guint baseline; /* the candidate that differences are from: B, or the file as it stands */
  VtVenue *maps;
  guint n_maps;
  VtMatchup *matchups;
  guint n_matchups;
  VtSettings settings;
  guint engine_version;
  guint64 seed, pairs;
  gboolean until_decided;
  guint shard, n_shards;
  char *vary;     /* SWEEP */
  double *values; /* SWEEP: of each candidate */
  VtMatch *branch;
  VtTeam team;
  char *id; /* a checksum of all the above that bears on results, but the shard */
} VtPlan;

/* One match of a plan. */
typedef struct
{
  guint64 seed;
  guint map;                 /* into the plan's maps */
  guint players[VT_N_TEAMS]; /* into the plan's players */
  VtTeam side;               /* of the matchup's player; the other is the opponent's */
  VtOutcome outcome;         /* its hash is not kept */
} VtRow;

/* Fails if the experiment makes no sense, or is past a limit. */
VtPlan *vt_plan_new (const VtExperiment *experiment, GError **error);
VtPlan *vt_plan_ref (VtPlan *plan);
void vt_plan_unref (VtPlan *plan);

/* The inputs of that very match, borrowed from @plan. Not for WHAT_IF. */
VtSetup vt_plan_get_setup (const VtPlan *plan, const VtRow *row);

/* That very match, not yet played: at tick 0, or for WHAT_IF at the branch's tick. */
VtMatch *vt_plan_start_match (const VtPlan *plan, const VtRow *row);

/* The `vantage-cli run` command line that plays it, quoted for a shell. Not for WHAT_IF. */
char *vt_plan_describe_command (const VtPlan *plan, const VtRow *row);

/* One line with the seeds, settings, engine version and checksums, for the foot of a chart. */
char *vt_plan_describe (const VtPlan *plan);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (VtPlan, vt_plan_unref)
