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

bench_exe = executable('vantage-bench',
  files(
    'bench-batches.c',
    'bench-matches.c',
    'bench-paths.c',
    'bench-peer.c',
    'bench.c',
    'peer.cpp',
  ),
  dependencies: [render_dep, json_dep, recast_dep],
)

run_target('bench', command: bench_exe, depends: cli_exe)
