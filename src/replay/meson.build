replay_deps = [sim_dep]
replay_dep = declare_dependency(dependencies: replay_deps)
