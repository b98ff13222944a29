cli_sources += files(
  'vt-command-map-maze.c',
)
