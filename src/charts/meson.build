charts_deps = [analysis_dep, pangocairo_dep]
charts_lib = static_library('charts',
  files(
    'vt-axis.c',
    'vt-canvas.c',
    'vt-chart-export.c',
    'vt-chart.c',
    'vt-floor-plan.c',
    'vt-icons.c',
    'vt-labels.c',
    'vt-palette.c',
    'vt-state-drawing.c',
    'vt-states-chart.c',
    'vt-timeline-chart.c',
  ),
  include_directories: src_include,
  dependencies: charts_deps,
)
charts_dep = declare_dependency(link_with: charts_lib, dependencies: charts_deps)
