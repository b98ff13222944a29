test('statistics',
  executable('test-statistics', 'test-statistics.c', dependencies: analysis_dep),
  suite: ['core', 'analysis'],
  env: test_env,
  timeout: 120,
)

test('experiments',
  executable('test-experiments', 'fixture.c', 'test-experiments.c', 'test-results-files.c',
    dependencies: analysis_dep,
  ),
  suite: ['core', 'analysis', 'threads'],
  env: test_env,
  timeout: 120,
)

test('experiment-commands', find_program('test-commands.py'),
  args: cli_exe,
  suite: ['core', 'analysis'],
  env: test_env,
  timeout: 300,
)
