cli_sources += files('vt-command-render.c')
