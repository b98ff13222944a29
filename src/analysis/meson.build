analysis_deps = [replay_dep, gsl_dep, json_dep]
analysis_lib = static_library('analysis',
  files(
    'vt-heatmap.c',
    'vt-ratings.c',
    'vt-statistics.c',
  ),
  dependencies: analysis_deps,
)
analysis_dep = declare_dependency(link_with: analysis_lib, dependencies: analysis_deps)
