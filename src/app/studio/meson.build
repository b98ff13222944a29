# These make no widget, so they are tested without a display.
sketch_lib = static_library('sketch',
  files(
    'vt-field-painter.c',
    'vt-handles.c',
    'vt-hit-testing.c',
    'vt-place-names.c',
    'vt-playtester.c',
    'vt-sketch.c',
    'vt-tools.c',
    'vt-twins.c',
  ),
  c_pch: gio_pch,
  dependencies: app_deps,
)
sketch_dep = declare_dependency(link_with: sketch_lib, dependencies: app_deps)
app_deps += sketch_dep

app_sources += files(
  'vt-balance-bar.c',
  'vt-plan-actions.c',
  'vt-plan-drawing.c',
  'vt-plan-panel.c',
  'vt-plan-view.c',
  'vt-playtest-panel.c',
)
app_resources += gnome.compile_resources('studio-ui', 'studio.gresource.xml',
  source_dir: ui_dir,
  c_name: 'vt_studio_ui',
)
