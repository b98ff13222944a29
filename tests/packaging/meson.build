test('mime-types', find_program('python3'),
  args: [files('test-mime-types.py'), mime_file],
  env: test_env,
  suite: 'packaging',
)
