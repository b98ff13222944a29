test('commands', find_program('test-commands.py'),
  args: cli_exe,
  env: test_env,
  suite: ['core', 'cli'],
  timeout: 120,
)

foreach name : ['limits', 'outputs']
  test(name, find_program(f'test-@name@.py'),
    args: cli_exe,
    env: test_env,
    suite: 'cli',
    timeout: 300,
  )
endforeach

test('manual', find_program('test-manual.py'),
  args: [cli_exe, meson.project_source_root()],
  env: test_env,
  suite: 'cli',
  timeout: 600,
)

test('installed', find_program('test-installed.py'),
  args: [meson.project_build_root(), get_option('prefix')],
  env: test_env,
  suite: 'cli',
  is_parallel: false,
  timeout: 300,
)
