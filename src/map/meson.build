map_deps = [base_dep, xml_dep, pixbuf_dep]
map_dep = declare_dependency(dependencies: map_deps)
