# No widget is made here, so all of it is tested without a display.
model_lib = static_library('model',
  files(
    'vt-display.c',
    'vt-documents.c',
    'vt-drafts.c',
    'vt-finder.c',
  'vt-input-set.c',
    'vt-inputs.c',
    'vt-map-edits.c',
    'vt-map-fault.c',
    'vt-open-map.c',
    'vt-open-study.c',
    'vt-playback.c',
    'vt-preferences.c',
    'vt-property.c',
    'vt-rule-document.c',
    'vt-scratch.c',
    'vt-selection.c',
    'vt-versions.c',
    'vt-watcher.c',
    'vt-wording.c',
    'vt-workbench.c',
  ),
  c_pch: gtk_pch,
  dependencies: app_deps,
)
model_dep = declare_dependency(link_with: model_lib, dependencies: app_deps)
app_deps += model_dep
