app_sources += files(
  'vt-chooser.c',
  'vt-combo.c',
  'vt-export.c',
  'vt-index-model.c',
  'vt-keys.c',
  'vt-menus.c',
  'vt-recent.c',
  'vt-saving.c',
  'vt-table.c',
  'vt-theme.c',
)
