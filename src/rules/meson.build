rules_deps = [base_dep]
rules_dep = declare_dependency(dependencies: rules_deps)
