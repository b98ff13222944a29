cli_sources = files(
  'main.c',
  'vt-command.c',
  'vt-output.c',
)
subdir('map')
subdir('replay')
subdir('experiments')
subdir('chart')
subdir('render')

cli_exe = executable('vantage-cli', cli_sources, dependencies: render_dep, install: true)
