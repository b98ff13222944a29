analysis_deps = [kinds_dep]
analysis_lib = static_library('analysis',
  files(
    'vt-field-picture.c',
    'vt-field.c',
    'vt-map-verdict.c',
    'vt-playtest.c',
  ),
  c_pch: gio_pch,
  dependencies: analysis_deps,
)
analysis_dep = declare_dependency(link_with: analysis_lib, dependencies: analysis_deps)
