app_sources += files(
  'vt-bot-chooser.c',
  'vt-insight-box.c',
  'vt-inspector-panel.c',
  'vt-sensor-grid.c',
  'vt-why-list.c',
)
app_resources += gnome.compile_resources('inspector-ui', 'inspector.gresource.xml',
  source_dir: ui_dir,
  c_name: 'vt_inspector_ui',
)
