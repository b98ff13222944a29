app_sources += files(
  'vt-draw-actions.c',
  'vt-file-actions.c',
  'vt-heat-popover.c',
  'vt-message-bar.c',
  'vt-playback-actions.c',
  'vt-shortcuts.c',
  'vt-stage.c',
  'vt-view-export-dialog.c',
  'vt-window.c',
)
app_resources += gnome.compile_resources('window-ui', 'window.gresource.xml',
  source_dir: ui_dir,
  c_name: 'vt_window',
)
