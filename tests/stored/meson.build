test('stored-results', find_program('test-results.py'),
  args: cli_exe,
  suite: ['core', 'experiment'],
  env: test_env,
  timeout: 120,
)
