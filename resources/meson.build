if not get_option('gui')
  subdir_done()
endif

datadir = get_option('datadir')
subdir('schemas')

style_resources = gnome.compile_resources('style', 'style.gresource.xml', c_name: 'vt_style')

# Unlike i18n.merge_file(), these are made again when a translation changes.
translate = ['msgfmt', '-d', meson.project_source_root() / 'po', '--template=@INPUT@', '-o@OUTPUT@']
desktop_file = custom_target(
  input: app_id + '.desktop.in',
  output: app_id + '.desktop',
  command: [translate, '--desktop'],
  depends: catalogues,
  install: true,
  install_dir: datadir / 'applications',
)
metainfo_file = custom_target(
  input: app_id + '.metainfo.xml.in',
  output: app_id + '.metainfo.xml',
  command: [translate, '--xml'],
  depends: catalogues,
  install: true,
  install_dir: datadir / 'metainfo',
)
mime_file = custom_target(
  input: app_id + '.mime.xml.in',
  output: app_id + '.xml',
  command: [translate, '--xml'],
  depends: catalogues,
  install: true,
  install_dir: datadir / 'mime/packages',
)
install_data('icons' / app_id + '.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')
install_data('icons' / app_id + '-symbolic.svg',
  install_dir: datadir / 'icons/hicolor/symbolic/apps',
)

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: true,
  update_desktop_database: true,
  update_mime_database: true,
)
