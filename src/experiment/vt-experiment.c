#include "experiment/vt-experiment.h"

VtExperiment
vt_experiment_default (const VtKind *kind)
{
  return (VtExperiment){ .kind = kind,
                         .settings = vt_settings_default (),
                         .seed = 1,
                         .pairs = kind->n_files == 2 ? 500 : 100,
                         .shard = 1,
                         .n_shards = 1,
                         .steps = 7 };
}
