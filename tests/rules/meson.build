test('rules',
  executable('test-rules',
    files('test-deciding.c', 'test-messages.c', 'toy-game.c', 'main.c'),
    dependencies: rules_dep,
  ),
  suite: ['core', 'rules'],
  env: test_env,
  timeout: 120,
)
