test('statistics',
  executable('test-statistics', 'test-statistics.c', dependencies: statistics_dep),
  suite: ['core', 'statistics'],
  env: test_env,
  timeout: 120,
)
