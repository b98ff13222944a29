# A program run from the build folder reads these catalogues in place; see vt-locale.c.
catalogues = i18n.gettext(meson.project_name(), preset: 'glib')[0]
