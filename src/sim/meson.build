sim_deps = [space_dep, rules_dep]
sim_lib = static_library('sim',
  files(
    'vt-behaviour.c',
    'vt-combat.c',
    'vt-decision.c',
    'vt-event.c',
    'vt-flock.c',
    'vt-lookouts.c',
    'vt-match.c',
    'vt-movement.c',
    'vt-perception.c',
    'vt-referee.c',
    'vt-sensors.c',
    'vt-settings.c',
    'vt-setup.c',
    'vt-spawn.c',
    'vt-targets.c',
    'vt-travel.c',
    'vt-words.c',
  ),
  dependencies: sim_deps,
)
sim_dep = declare_dependency(link_with: sim_lib, dependencies: sim_deps)
