builtin_rules = gnome.compile_resources('builtin-rules', 'rules.gresource.xml', c_name: 'vt_rules')
