app_sources += files('vt-theme.c')
