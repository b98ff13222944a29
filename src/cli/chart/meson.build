cli_sources += files('vt-command-chart.c')
