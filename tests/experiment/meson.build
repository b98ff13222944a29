test('experiments',
  executable('test-experiments', 'fixture.c', 'main.c', 'test-experiments.c',
    'test-find.c', 'test-results-files.c', 'test-runner.c',
    dependencies: kinds_dep,
  ),
  suite: ['core', 'experiment', 'threads'],
  env: test_env,
  timeout: 120,
)

test('experiment-commands', find_program('test-commands.py'),
  args: cli_exe,
  suite: ['core', 'experiment'],
  env: test_env,
  timeout: 300,
)
