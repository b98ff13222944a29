render_deps = [charts_dep, epoxy_dep, graphene_dep]
render_dep = declare_dependency(dependencies: render_deps)
