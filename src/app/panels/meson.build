app_sources += files(
  'vt-event-marks.c',
  'vt-event-symbol.c',
  'vt-events-panel.c',
  'vt-columns.c',
  'vt-rules-panel.c',
  'vt-team-list.c',
  'vt-teams-panel.c',
  'vt-timeline-panel.c',
)
app_resources += gnome.compile_resources('panels-ui', 'panels.gresource.xml',
  source_dir: ui_dir,
  c_name: 'vt_panels',
)
