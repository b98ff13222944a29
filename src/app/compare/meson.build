app_deps += kinds_dep
app_sources += files(
  'vt-compare-panel.c',
  'vt-field-list.c',
  'vt-flap-list.c',
  'vt-heat-page.c',
  'vt-match-columns.c',
  'vt-match-list.c',
  'vt-question-form.c',
  'vt-question.c',
  'vt-results-saving.c',
  'vt-run-entry.c',
  'vt-run-history.c',
  'vt-run-row.c',
  'vt-run-text.c',
  'vt-run.c',
)
app_resources += gnome.compile_resources('compare-ui', 'compare.gresource.xml',
  source_dir: ui_dir,
  c_name: 'vt_compare',
)
