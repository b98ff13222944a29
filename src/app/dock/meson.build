app_sources += files(
  'vt-dock-actions.c',
  'vt-dock-buttons.c',
  'vt-dock-layout.c',
  'vt-dock.c',
  'vt-split.c',
)
