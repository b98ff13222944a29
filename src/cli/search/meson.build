cli_sources += files(
  'vt-command-tune.c',
  'vt-search-options.c',
)
