add_languages('cpp', native: false)
cxx = meson.get_compiler('cpp')

# Debian's Recast has no pkg-config file.
recast_dep = declare_dependency(
  compile_args: ['-isystem', '/usr/include/recastnavigation'],
  dependencies: [
    cxx.find_library('Recast'),
    cxx.find_library('Detour'),
    cxx.find_library('DetourCrowd'),
  ],
)

window_rows = []
if get_option('gui')
  window_rows = declare_dependency(
    sources: [files('bench-study.c', 'bench-window.c'), app_resources],
    compile_args: '-DBENCH_HAS_WINDOW',
    link_with: app_lib,
    dependencies: app_deps,
  )
endif

bench_exe = executable('vantage-bench',
  files(
    '../search/race.c',
    'bench-batches.c',
    'bench-frame.c',
    'bench-improve.c',
    'bench-matches.c',
    'bench-paths.c',
    'bench-peer.c',
    'bench-startup.c',
    'bench-tune.c',
    'bench.c',
    'peer.cpp',
  ),
  c_args: '-DBENCH_SOURCE_DIR="@0@"'.format(meson.current_source_dir()),
  dependencies: [render_dep, search_dep, json_dep, recast_dep, window_rows],
)

run_target('bench', command: bench_exe, depends: cli_exe)
