test_env = environment({
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_DEBUG': 'gc-friendly',
  'G_SLICE': 'always-malloc',
  'GIO_USE_VFS': 'local',
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': '',
})

subdir('sanitizers')
subdir('base')
subdir('statistics')
subdir('map')
subdir('navigation')
subdir('space')
subdir('rules')
subdir('sim')
subdir('replay')
subdir('experiment')
subdir('stored')
subdir('charts')
subdir('search')
subdir('analysis')
subdir('render')
subdir('cli')
if get_option('gui')
  subdir('study')
  subdir('app')
  subdir('packaging')
endif
subdir('locale')
subdir('fuzz')
if get_option('bench')
  subdir('bench')
endif
