model_lib = static_library('model',
  files(
    'vt-display.c',
    'vt-input-set.c',
    'vt-inputs.c',
    'vt-playback.c',
    'vt-property.c',
    'vt-selection.c',
    'vt-versions.c',
    'vt-watcher.c',
  ),
  dependencies: render_dep,
)
model_dep = declare_dependency(link_with: model_lib, dependencies: render_dep)
app_deps += model_dep
app_sources += files(
  'vt-preferences.c',
  'vt-scratch.c',
  'vt-wording.c',
  'vt-workbench.c',
)
