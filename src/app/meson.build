gtk_dep = dependency('gtk+-3.0', version: '>= 3.24', include_type: 'system')
source_view_dep = dependency('gtksourceview-4', include_type: 'system')
app_deps = [render_dep, search_dep, study_dep, gtk_dep, source_view_dep]
ui_dir = meson.project_source_root() / 'ui'

# Each folder adds its code to app_sources, and its compiled templates to app_resources.
app_sources = files('vt-application.c', 'vt-panels.c')
app_resources = [style_resources]
subdir('model')
subdir('widgets')
subdir('dock')
subdir('panels')
subdir('view')
subdir('charts')
subdir('coach')
subdir('compare')
subdir('editor')
subdir('find')
subdir('inspector')
subdir('maps')
subdir('studio')
subdir('study')
subdir('window')

app_lib = static_library('app', app_sources, c_pch: gtk_pch, dependencies: app_deps)
app_exe = executable('vantage', 'main.c', app_resources,
  link_with: app_lib,
  dependencies: app_deps,
  install: true,
)
alias_target('workbench', app_exe, compiled_schemas, catalogues)
