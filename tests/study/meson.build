test('study-file', executable('test-study-file', 'test-file.c', dependencies: model_dep),
  env: test_env,
  suite: ['core', 'study'],
  timeout: 300,
)

test('study-results',
  executable('test-study-results', 'test-results.c', '../experiment/fixture.c',
    dependencies: study_dep,
  ),
  env: test_env,
  suite: ['core', 'study', 'threads'],
  timeout: 300,
)
