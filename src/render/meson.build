render_deps = [charts_dep, epoxy_dep, graphene_dep]
render_lib = static_library('render',
  files(
    'vt-camera.c',
    'vt-draw-options.c',
  ),
  dependencies: render_deps,
)
render_dep = declare_dependency(link_with: render_lib, dependencies: render_deps)
