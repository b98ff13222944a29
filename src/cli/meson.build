cli_sources = files(
  'main.c',
  'vt-command.c',
  'vt-command-run.c',
  'vt-match-report.c',
  'vt-option.c',
  'vt-output-guard.c',
  'vt-output.c',
  'vt-play-options.c',
  'vt-replay-argument.c',
)
subdir('map')
subdir('replay')
subdir('experiments')
subdir('search')
subdir('chart')
subdir('render')

cli_exe = executable('vantage-cli', cli_sources,
  c_pch: gio_pch,
  dependencies: [search_dep, render_dep],
  install: true,
)
alias_target('command-line', cli_exe, catalogues)
