locale_env = test_env
locale_env.set('PYTHONDONTWRITEBYTECODE', '1')

test('catalogues', find_program('test-catalogues.py'),
  args: [meson.project_source_root(), cli_exe],
  env: locale_env,
  suite: 'locale',
  timeout: 120,
)

test('german-files', find_program('test-files.py'),
  args: cli_exe,
  depends: catalogues,
  env: locale_env,
  suite: 'locale',
  timeout: 300,
)

if get_option('gui')
  test('german-window', window_python,
    args: [files('../app/session.py'), app_exe, files('test-window.py')],
    depends: [cli_exe, compiled_schemas, catalogues],
    env: locale_env,
    suite: ['window', 'locale'],
    timeout: 300,
  )
endif
