app_sources += files(
  'vt-gl-canvas.c',
  'vt-view-drawing.c',
  'vt-view-keys.c',
  'vt-view-pointer.c',
  'vt-view.c',
)
