/* Small, quick experiments for the tests. */
#pragma once

#include "experiment/vt-batch.h"
#include "kinds/vt-kinds.h"

enum
{
  FIGHTER,
  RUNNER,
  STATUE,
  N_RULES,
};

typedef struct
{
  VtSettings settings;
  VtSpace *maps[2];
  VtRules *rules[N_RULES];
} Fixture;

void fixture_add_test (const char *path, void (*test) (Fixture *, gconstpointer));

/* On the first map, with the first @n_rules of the rules. Kinds that need one face the runner. */
VtExperiment
fixture_experiment (const Fixture *fixture, const VtKind *kind, guint n_rules, guint64 pairs);

VtPlan *make_plan (const VtExperiment *experiment);

/* A finished batch that has kept its rows. */
VtBatch *play_plan (VtPlan *plan, guint jobs);
VtResults *play_experiment (const VtExperiment *experiment);

/* The batch's results as JSON. Without @why, only what a results file can give. */
char *describe_batch (VtBatch *batch, gboolean why);

void add_experiment_tests (void);
void add_find_tests (void);
void add_results_file_tests (void);
void add_runner_tests (void);
