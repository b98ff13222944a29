charts_deps = [analysis_dep, pangocairo_dep]
charts_dep = declare_dependency(dependencies: charts_deps)
