navigation_deps = [map_dep]
navigation_lib = static_library('navigation',
  files(
    'vt-atlas.c',
    'vt-erosion.c',
    'vt-field.c',
    'vt-graph.c',
    'vt-landmarks.c',
    'vt-lighting.c',
    'vt-locate.c',
    'vt-mesh.c',
    'vt-navigation.c',
    'vt-nearest.c',
    'vt-path.c',
    'vt-side.c',
    'vt-sight.c',
    'vt-sweep.c',
    'vt-trace.c',
    'vt-triangulation.c',
    'vt-workspace.c',
  ),
  dependencies: navigation_deps,
)
navigation_dep = declare_dependency(link_with: navigation_lib, dependencies: navigation_deps)
