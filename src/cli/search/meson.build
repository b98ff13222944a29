cli_sources += files(
  'vt-command-improve.c',
  'vt-command-league.c',
  'vt-command-map-balance.c',
  'vt-command-tune.c',
  'vt-command-worth.c',
  'vt-rules-folder.c',
  'vt-search-options.c',
)
