charts_deps = [analysis_dep, pangocairo_dep]
charts_lib = static_library('charts',
  files(
    'vt-floor-plan.c',
    'vt-icons.c',
    'vt-palette.c',
  ),
  include_directories: src_include,
  dependencies: charts_deps,
)
charts_dep = declare_dependency(link_with: charts_lib, dependencies: charts_deps)
