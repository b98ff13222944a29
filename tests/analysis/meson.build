test('statistics',
  executable('test-statistics', 'test-statistics.c', dependencies: analysis_dep),
  suite: ['core', 'analysis'],
  env: test_env,
  timeout: 120,
)
