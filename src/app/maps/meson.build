app_sources += files(
  'vt-import-dialog.c',
  'vt-import-preview.c',
  'vt-map-actions.c',
  'vt-map-edit-actions.c',
  'vt-maze-dialog.c',
  'vt-minimap-drawing.c',
  'vt-minimap-panel.c',
  'vt-minimap.c',
  'vt-settings-dialog.c',
)
app_resources += gnome.compile_resources('maps-ui', 'maps.gresource.xml',
  source_dir: ui_dir,
  c_name: 'vt_maps_ui',
)
