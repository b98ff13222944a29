map_deps = [base_dep, xml_dep, pixbuf_dep]
map_lib = static_library('map',
  files(
    'vt-cells.c',
    'vt-dia-document.c',
    'vt-dia-shapes.c',
    'vt-dia.c',
    'vt-drawing-floor.c',
    'vt-drawing.c',
    'vt-grid.c',
    'vt-key-entries.c',
    'vt-key-file.c',
    'vt-look.c',
    'vt-map-load.c',
    'vt-map-text.c',
    'vt-map-variant.c',
    'vt-map.c',
    'vt-picture.c',
  ),
  dependencies: map_deps,
)
map_dep = declare_dependency(link_with: map_lib, dependencies: map_deps)
