model_lib = static_library('model',
  files(
    'vt-display.c',
    'vt-input-set.c',
    'vt-inputs.c',
    'vt-playback.c',
    'vt-selection.c',
    'vt-versions.c',
    'vt-watcher.c',
  ),
  dependencies: render_dep,
)
model_dep = declare_dependency(link_with: model_lib, dependencies: render_dep)
app_deps += model_dep
app_sources += files(
  'vt-chooser.c',
  'vt-keys.c',
  'vt-menus.c',
  'vt-preferences.c',
  'vt-recent.c',
  'vt-scratch.c',
  'vt-theme.c',
  'vt-unsaved.c',
  'vt-wording.c',
  'vt-workbench.c',
)
