# Each target is a libFuzzer program with -Dfuzz=true, and otherwise a test of the kept cases.
foreach name : ['rules', 'replay', 'dia', 'grid', 'key-file', 'results']
  source = files(f'fuzz-@name@.c')
  if get_option('fuzz')
    executable(f'fuzz-@name@', source, dependencies: analysis_dep, link_args: '-fsanitize=fuzzer')
  else
    test(f'fuzz-@name@',
      executable(f'fuzz-@name@', source, 'fuzz-cases.c', dependencies: analysis_dep),
      args: meson.current_source_dir() / 'cases' / name,
      env: test_env,
      suite: ['core', 'fuzz'],
    )
  endif
endforeach
