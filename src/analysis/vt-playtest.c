#include "analysis/vt-playtest.h"

#include "experiment/vt-batch.h"
#include "kinds/vt-kinds.h"

VtPlaytest *
vt_playtest_run (VtSpace *space,
                 VtRules *const *rules,
                 guint n_rules,
                 const VtSettings *settings,
                 guint64 seed,
                 guint rounds,
                 guint threads,
                 GCancellable *cancellable,
                 GError **error)
{
  VtExperiment experiment = vt_experiment_default (&vt_kind_map_report);

  experiment.maps = &space;
  experiment.n_maps = 1;
  experiment.rules = rules;
  experiment.n_rules = n_rules;
  experiment.settings = *settings;
  experiment.seed = seed;
  experiment.pairs = rounds;

  g_autoptr (VtPlan) plan = vt_plan_new (&experiment, error);
  if (plan == NULL)
    return NULL;
  plan->spreads_seeds = TRUE;

  g_autoptr (VtBatch) batch = vt_batch_new (plan);
  vt_batch_keep_rows (batch, G_MAXUINT);
  if (!vt_batch_play (batch, threads, cancellable, error))
    return NULL;

  VtPlaytest *playtest = g_atomic_rc_box_new (VtPlaytest);
  *playtest = (VtPlaytest){ vt_batch_get_results (batch), vt_batch_list_rows (batch, 0) };
  return playtest;
}

VtPlaytest *
vt_playtest_ref (VtPlaytest *playtest)
{
  return g_atomic_rc_box_acquire (playtest);
}

static void
clear_playtest (gpointer data)
{
  VtPlaytest *playtest = data;

  vt_results_unref (playtest->results);
  g_array_unref (playtest->rows);
}

void
vt_playtest_unref (VtPlaytest *playtest)
{
  g_atomic_rc_box_release_full (playtest, clear_playtest);
}
