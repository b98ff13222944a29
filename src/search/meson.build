search_deps = [kinds_dep]
search_lib = static_library('search',
  files(
    'vt-barred-words.c',
    'vt-confirmation.c',
    'vt-race.c',
    'vt-round-numbers.c',
    'vt-search-report.c',
    'vt-search.c',
    'vt-surrogate.c',
    'vt-test-bed.c',
    'vt-tune.c',
  ),
  dependencies: search_deps,
)
search_dep = declare_dependency(link_with: search_lib, dependencies: search_deps)
