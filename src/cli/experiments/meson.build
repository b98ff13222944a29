cli_sources += files(
  'vt-batch-options.c',
  'vt-command-experiments.c',
  'vt-command-find.c',
  'vt-command-merge.c',
  'vt-progress.c',
)
