navigation_deps = [map_dep]
navigation_lib = static_library('navigation',
  files(
    'vt-all-pairs.c',
    'vt-distance-field.c',
    'vt-erosion.c',
    'vt-expansion.c',
    'vt-graph.c',
    'vt-landmarks.c',
    'vt-locate.c',
    'vt-mesh-builder.c',
    'vt-navigation.c',
    'vt-nearest.c',
    'vt-path.c',
    'vt-side.c',
    'vt-sight.c',
    'vt-trace.c',
    'vt-triangulation.c',
    'vt-visibility-index.c',
    'vt-workspace.c',
  ),
  dependencies: navigation_deps,
)
navigation_dep = declare_dependency(link_with: navigation_lib, dependencies: navigation_deps)
