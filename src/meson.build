# Layers, lowest first. Each includes only those before it.
src_include = include_directories('.', '..')

subdir('base')
subdir('statistics')
subdir('map')
subdir('navigation')
subdir('space')
subdir('rules')
subdir('sim')
subdir('replay')
subdir('experiment')
subdir('charts')
subdir('render')
subdir('cli')
if get_option('gui')
  subdir('app')
endif
