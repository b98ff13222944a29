test('search',
  executable('test-search', '../experiment/fixture.c', 'race.c', 'test-search.c',
    # Under the sanitizers it repeats less, since a statistical claim needs checking only once.
    c_args: '-DVT_SANITIZED=@0@'.format(get_option('b_sanitize') == 'none' ? 0 : 1),
    dependencies: search_dep,
  ),
  suite: ['core', 'search'],
  env: test_env,
  timeout: 300,
)

test('tune-command', find_program('test-tune-command.py'),
  args: cli_exe,
  suite: 'search',
  env: test_env,
  timeout: 300,
)

test('breeding',
  executable('test-breeding', '../experiment/fixture.c', 'test-breeding.c',
    dependencies: search_dep,
  ),
  suite: ['core', 'search'],
  env: test_env,
  timeout: 300,
)

test('breeding-commands', find_program('test-breeding-commands.py'),
  args: cli_exe,
  suite: 'search',
  env: test_env,
  timeout: 300,
)
