foreach name : ['examples', 'large', 'properties']
  test('navigation-' + name,
    executable('test-' + name, 'test-' + name + '.c', 'brute-force.c', dependencies: navigation_dep),
    suite: ['core', 'navigation'],
    env: test_env,
    timeout: 120,
  )
endforeach
