app_sources += files(
  'vt-dock-actions.c',
  'vt-dock-layout.c',
  'vt-dock-menus.c',
  'vt-dock-page.c',
  'vt-dock-tasks.c',
  'vt-dock.c',
  'vt-split.c',
)
