app_sources += files(
  'vt-view-drawing.c',
  'vt-view-keys.c',
  'vt-view-pointer.c',
  'vt-view.c',
)
