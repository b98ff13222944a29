cli_sources += files(
  'vt-search-options.c',
)
