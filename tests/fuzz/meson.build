# Each target is a libFuzzer program with -Dfuzz=true, and otherwise a test of the kept cases.
fuzz_lib = static_library('fuzz', 'fuzz-map.c', dependencies: sim_dep)

fuzz_deps = {}
foreach name : ['dia', 'grid', 'key-file', 'picture', 'replay', 'results', 'rules', 'tiled']
  fuzz_deps += {name: kinds_dep}
endforeach
if get_option('gui')
  # The window's reader of experiments is built again, without all that needs GTK.
  fuzz_deps += {'study': declare_dependency(
    sources: files(
      '../../src/app/compare/vt-question.c',
      '../../src/app/compare/vt-run.c',
      '../../src/app/compare/vt-run-entry.c',
      '../../src/app/compare/vt-run-text.c',
      '../../src/app/model/vt-open-study.c',
      '../../src/app/model/vt-property.c',
      '../../src/app/model/vt-versions.c',
    ),
    compile_args: '-DSTORED_FOLDER="@0@"'.format(meson.project_source_root() / 'tests/stored'),
    dependencies: study_dep,
  )}
endif

foreach name, deps : fuzz_deps
  fuzz_exe = executable(f'fuzz-@name@', f'fuzz-@name@.c',
    get_option('fuzz') ? 'fuzz-mutator.c' : 'fuzz-cases.c',
    link_with: fuzz_lib,
    link_args: get_option('fuzz') ? '-fsanitize=fuzzer' : [],
    dependencies: deps,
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
