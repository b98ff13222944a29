builtin_maps = gnome.compile_resources('builtin-maps', 'maps.gresource.xml', c_name: 'vt_maps')
