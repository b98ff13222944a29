statistics_deps = [base_dep, gsl_dep]
statistics_lib = static_library('statistics',
  files(
    'vt-equilibrium.c',
    'vt-ratings.c',
    'vt-ratio.c',
    'vt-statistics.c',
  ),
  dependencies: statistics_deps,
)
statistics_dep = declare_dependency(link_with: statistics_lib, dependencies: statistics_deps)
