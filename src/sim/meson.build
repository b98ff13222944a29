sim_deps = [space_dep, rules_dep]
sim_dep = declare_dependency(dependencies: sim_deps)
