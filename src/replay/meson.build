replay_deps = [sim_dep]
replay_lib = static_library('replay',
  files(
    'vt-bot-log.c',
    'vt-branch.c',
    'vt-checkpoints.c',
    'vt-death.c',
    'vt-difference.c',
    'vt-explanation-packing.c',
    'vt-knowledge.c',
    'vt-packing.c',
    'vt-recording-play.c',
    'vt-recording.c',
    'vt-replay-load.c',
    'vt-replay-save.c',
    'vt-replay-wrapping.c',
    'vt-track.c',
    'vt-why.c',
  ),
  c_pch: gio_pch,
  dependencies: replay_deps,
)
replay_dep = declare_dependency(link_with: replay_lib, dependencies: replay_deps)
