test('model', executable('test-model', 'test-model.c', dependencies: model_dep),
  env: test_env,
  suite: ['core', 'app', 'threads'],
  timeout: 300,
)

test('edit-merge',
  executable('test-edit-merge', 'test-edit-merge.c', '../../src/app/coach/vt-edit-merge.c',
    dependencies: study_dep,
  ),
  env: test_env,
  suite: ['core', 'app'],
)

test('studio', executable('test-studio', 'test-studio.c', dependencies: sketch_dep),
  env: test_env,
  suite: ['core', 'app'],
  timeout: 300,
)

# The system's Python, since pyatspi is not to be had from PyPI.
window_python = find_program('/usr/bin/python3')

# Each script in tests/app/NAME.py runs on a desktop of its own; see harness.py.
window_tests = [
  'test-window',
  'test-maps',
  'test-plan',
  'test-charts',
  'test-coach',
  'test-compare',
  'test-editor',
  'test-find',
  'test-journeys',
  'test-tasks',
  'test-study',
  'test-view',
]
foreach name : window_tests
  test(name, window_python,
    args: [files('session.py'), app_exe, files(name + '.py')],
    depends: [cli_exe, compiled_schemas],
    env: test_env,
    suite: ['window', 'app'],
    timeout: 900,
  )
endforeach

run_target('screenshots',
  command: [
    window_python, files('session.py'), app_exe, files('screenshots.py'),
    meson.project_source_root() / 'docs/images',
  ],
  depends: compiled_schemas,
  env: {'VT_PATIENCE': '600'},
)

test('desktop-file', find_program('desktop-file-validate'), args: desktop_file, suite: 'app')

# From version 1 on, the validator asks for a home page, and the project has none.
appstream = find_program('appstreamcli', required: false)
if appstream.found()
  waiver = appstream.version().version_compare('>= 1') ? '--override=url-homepage-missing=info' : []
  test('appstream', appstream, args: ['validate', '--no-net', waiver, metainfo_file], suite: 'app')
endif
