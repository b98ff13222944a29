project('vantage', 'c',
  version: '2.0.0',
  license: 'GPL-3.0-or-later',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=c11', 'warning_level=3', 'buildtype=debugoptimized'],
)

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')
app_id = 'org.vantage.Vantage'

config = configuration_data()
config.set_quoted('VT_APP_ID', app_id)
config.set_quoted('VT_VERSION', meson.project_version())
config.set_quoted('VT_LOCALE_DIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('VT_BUILD_DIR', meson.project_build_root())
configure_file(output: 'config.h', configuration: config)

add_project_arguments(
  '-D_DEFAULT_SOURCE',
  '-DGETTEXT_PACKAGE="vantage"',
  '-DG_LOG_DOMAIN="Vantage"',
  # The API of Debian 12: what is newer is refused, and what was deprecated since is not.
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_3_24',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_3_24',
  # A match must come out the same everywhere, so no multiply and add may be fused.
  '-ffp-contract=off',
  '-fno-math-errno',
  # Pairing a point's x and y in a vector goes through memory, which slows a match by a tenth.
  '-fno-tree-slp-vectorize',
  '-Wshadow',
  '-Wmissing-prototypes',
  '-Wstrict-prototypes',
  '-Wvla',
  # Callbacks have fixed parameters, and table rows leave out what is zero.
  '-Wno-unused-parameter',
  '-Wno-missing-field-initializers',
  # Compiled resources are one long string.
  '-Wno-overlength-strings',
  language: 'c',
)

m_dep = cc.find_library('m')
gio_dep = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
geos_dep = dependency('geos', version: '>= 3.11', include_type: 'system')
xml_dep = dependency('libxml-2.0', include_type: 'system')
pixbuf_dep = dependency('gdk-pixbuf-2.0', include_type: 'system')
json_dep = dependency('json-glib-1.0', include_type: 'system')
gsl_dep = dependency('gsl', include_type: 'system')
pangocairo_dep = dependency('pangocairo', include_type: 'system')
epoxy_dep = dependency('epoxy', include_type: 'system')
graphene_dep = dependency('graphene-1.0', include_type: 'system')

# ccache caches nothing that uses a precompiled header.
precompile = not cc.cmd_array()[0].endswith('ccache')
gio_pch = precompile ? meson.project_source_root() / 'tools/pch/gio-pch.h' : []
gtk_pch = precompile ? meson.project_source_root() / 'tools/pch/gtk-pch.h' : []

subdir('maps')
subdir('rules')
subdir('po')
subdir('resources')
subdir('src')
subdir('packaging')
if get_option('tests')
  subdir('tests')
endif
