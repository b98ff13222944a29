navigation_deps = [map_dep]
navigation_dep = declare_dependency(dependencies: navigation_deps)
