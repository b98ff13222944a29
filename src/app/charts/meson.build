app_sources += files(
  'vt-chart-source.c',
  'vt-chart-view.c',
  'vt-export-dialog.c',
  'vt-states-panel.c',
  'vt-survey.c',
)
app_resources += gnome.compile_resources('charts-ui', 'charts.gresource.xml',
  source_dir: ui_dir,
  c_name: 'vt_charts',
)
