analysis_deps = [replay_dep, gsl_dep, json_dep]
analysis_dep = declare_dependency(dependencies: analysis_deps)
