app_sources += files('vt-condition-entry.c', 'vt-find-panel.c', 'vt-moment-list.c')
app_resources += gnome.compile_resources('find-ui', 'find.gresource.xml',
  source_dir: ui_dir,
  c_name: 'vt_find',
)
