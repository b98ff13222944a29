test('render',
  executable('test-render',
    'stage.c',
    'test-camera.c',
    'test-lod.c',
    'test-render.c',
    'test-octree.c',
    dependencies: render_dep,
  ),
  env: test_env,
  suite: ['core', 'render'],
  timeout: 120,
)

test('ground-raster',
  executable('test-ground-raster', 'test-ground-raster.c', dependencies: render_dep),
  env: test_env,
  suite: ['core', 'render', 'threads'],
)

test('pixels',
  executable('test-pixels', 'stage.c', 'test-pixels.c', dependencies: render_dep),
  env: test_env,
  suite: ['gl', 'render'],
  timeout: 180,
)

test('render-command', find_program('python3'),
  args: [files('test-command.py'), cli_exe],
  env: test_env,
  suite: ['gl', 'render'],
  timeout: 180,
)
