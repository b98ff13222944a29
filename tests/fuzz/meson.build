# Each target is a libFuzzer program with -Dfuzz=true, and otherwise a test of the kept cases.
fuzz_lib = static_library('fuzz', 'fuzz-map.c', dependencies: sim_dep)

foreach name : ['dia', 'grid', 'key-file', 'picture', 'replay', 'results', 'rules', 'tiled']
  fuzz_exe = executable(f'fuzz-@name@', f'fuzz-@name@.c',
    get_option('fuzz') ? 'fuzz-mutator.c' : 'fuzz-cases.c',
    link_with: fuzz_lib,
    link_args: get_option('fuzz') ? '-fsanitize=fuzzer' : [],
    dependencies: kinds_dep,
  )
  if not get_option('fuzz')
    test(f'fuzz-@name@', fuzz_exe,
      args: meson.current_source_dir() / 'cases' / name,
      env: test_env,
      suite: ['core', 'fuzz'],
      timeout: 120,
    )
  endif
endforeach
