test('analysis',
  executable('test-analysis', '../experiment/fixture.c', 'test-analysis.c',
    dependencies: [analysis_dep, search_dep],
  ),
  suite: ['core', 'analysis'],
  env: test_env,
  timeout: 300,
)

test('balance-command', find_program('test-balance-command.py'),
  args: cli_exe,
  suite: 'analysis',
  env: test_env,
  timeout: 300,
)
