cli_sources += files(
  'vt-command-map-heightmap.c',
  'vt-command-map-info.c',
  'vt-command-map-maze.c',
  'vt-command-map-path.c',
  'vt-command-map-probe.c',
  'vt-map-argument.c',
)
