schemas = files(
  'org.vantage.Vantage.maze.gschema.xml',
  'org.vantage.Vantage.charts.gschema.xml',
  'org.vantage.Vantage.window.gschema.xml',
)
install_data(schemas, install_dir: datadir / 'glib-2.0/schemas')

# The program reads this copy, which it finds from its own place; see vt-preferences.c.
compiled_schemas = custom_target('schemas',
  output: 'gschemas.compiled',
  command: ['glib-compile-schemas', '--strict', '--targetdir=@OUTDIR@', '@CURRENT_SOURCE_DIR@'],
  depend_files: schemas,
  build_by_default: true,
  install: true,
  install_dir: datadir / 'vantage/schemas',
)
