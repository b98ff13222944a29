base_deps = [gio_dep, geos_dep, m_dep]
base_lib = static_library('base',
  files(
    'vt-angle.c',
    'vt-backup.c',
    'vt-csv.c',
    'vt-error.c',
    'vt-file-writer.c',
    'vt-file.c',
    'vt-geos.c',
    'vt-locale.c',
    'vt-region-variant.c',
    'vt-region.c',
    'vt-task.c',
    'vt-text.c',
  ),
  include_directories: src_include,
  c_pch: gio_pch,
  dependencies: base_deps,
)
builtin_lib = static_library('builtin', builtin_maps, builtin_rules, dependencies: gio_dep)
base_dep = declare_dependency(
  link_with: base_lib,
  link_whole: builtin_lib,
  include_directories: src_include,
  dependencies: base_deps,
)
