test('search',
  executable('test-search', '../experiment/fixture.c', 'race.c', 'test-search.c',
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
