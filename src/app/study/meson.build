app_sources += files(
  'vt-benchmark-dialog.c',
  'vt-diff-view.c',
  'vt-score-chart.c',
  'vt-scoreboard.c',
  'vt-study-actions.c',
  'vt-version-list.c',
  'vt-versions-panel.c',
  'vt-workspace.c',
)
app_resources += gnome.compile_resources('study-ui', 'study.gresource.xml',
  source_dir: ui_dir,
  c_name: 'vt_study',
)
