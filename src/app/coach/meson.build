app_sources += files(
  'vt-coach-panel.c',
  'vt-edit-merge.c',
  'vt-search-deletion.c',
  'vt-search-folder.c',
  'vt-search-job.c',
  'vt-search-list.c',
  'vt-suggestion-entry.c',
  'vt-suggestion-row.c',
  'vt-suggestions.c',
  'vt-unfinished-search.c',
)
app_resources += gnome.compile_resources('coach-ui', 'coach.gresource.xml',
  source_dir: ui_dir,
  c_name: 'vt_coach_ui',
)
