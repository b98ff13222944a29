kinds_deps = [report_dep]
kinds_lib = static_library('kinds',
  files(
    'vt-ablate.c',
    'vt-against.c',
    'vt-compare.c',
    'vt-duel.c',
    'vt-kinds.c',
    'vt-map-reasons.c',
    'vt-map-report.c',
    'vt-ranking.c',
    'vt-results-page.c',
    'vt-sweep.c',
    'vt-tournament.c',
    'vt-what-if.c',
  ),
  c_pch: gio_pch,
  dependencies: kinds_deps,
)
kinds_dep = declare_dependency(link_with: kinds_lib, dependencies: kinds_deps)
