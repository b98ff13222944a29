study_deps = [kinds_dep, search_dep, dependency('sqlite3', version: '>= 3.40', include_type: 'system')]
study_lib = static_library('study',
  files(
    'vt-benchmark.c',
    'vt-diff.c',
    'vt-entries.c',
    'vt-history.c',
    'vt-match-cache.c',
    'vt-stored-chart.c',
    'vt-stored-counts.c',
    'vt-stored-gain.c',
    'vt-stored-inputs.c',
    'vt-stored-results.c',
    'vt-study.c',
  ),
  c_pch: gio_pch,
  dependencies: study_deps,
)
study_dep = declare_dependency(link_with: study_lib, dependencies: study_deps)
