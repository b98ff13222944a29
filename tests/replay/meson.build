test('replay',
  executable('test-replay', 'test-replay.c', dependencies: replay_dep),
  suite: ['core', 'replay', 'threads'],
  env: test_env,
  timeout: 300,
)
