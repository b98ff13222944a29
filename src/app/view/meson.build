app_sources += files(
  'vt-gl-canvas.c',
  'vt-view-clock.c',
  'vt-view-drawing.c',
  'vt-view-input.c',
  'vt-view-knowledge.c',
  'vt-view-steering.c',
  'vt-view.c',
)
