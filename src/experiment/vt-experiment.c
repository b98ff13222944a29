#include "experiment/vt-experiment.h"

VtExperiment
vt_experiment_default (VtExperimentKind kind)
{
  gboolean many = kind == VT_EXPERIMENT_TOURNAMENT || kind == VT_EXPERIMENT_SWEEP
                  || kind == VT_EXPERIMENT_ABLATE || kind == VT_EXPERIMENT_MAP_REPORT;

  return (VtExperiment){ .kind = kind,
                         .settings = vt_settings_default (),
                         .seed = 1,
                         .pairs = many ? 100 : 500,
                         .shard = 1,
                         .n_shards = 1,
                         .steps = 7 };
}

const char *
vt_experiment_kind_name (VtExperimentKind kind)
{
  static const char *const names[] = { "compare", "compare_against", "tournament", "sweep",
                                       "ablate",  "map_report",      "what_if" };

  return names[kind];
}
