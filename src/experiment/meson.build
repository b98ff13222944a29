experiment_deps = [replay_dep, statistics_dep, json_dep]
experiment_lib = static_library('experiment',
  files(
    'vt-archive.c',
    'vt-batch.c',
    'vt-csv-reader.c',
    'vt-experiment.c',
    'vt-flapping.c',
    'vt-heatmap.c',
    'vt-observation.c',
    'vt-plan-inputs.c',
    'vt-plan-text.c',
    'vt-plan.c',
    'vt-profile.c',
    'vt-results-file.c',
    'vt-results-reader.c',
    'vt-results.c',
    'vt-runner.c',
    'vt-tally.c',
    'vt-typical.c',
  ),
  dependencies: experiment_deps,
)
experiment_dep = declare_dependency(link_with: experiment_lib, dependencies: experiment_deps)
