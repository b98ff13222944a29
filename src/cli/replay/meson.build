cli_sources += files(
  'vt-command-check.c',
  'vt-command-reference.c',
  'vt-command-replay.c',
  'vt-command-why.c',
)
