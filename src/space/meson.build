space_deps = [navigation_dep]
space_dep = declare_dependency(dependencies: space_deps)
