# How the tests run in a build with -Db_sanitize.
here = meson.current_source_dir()
test_env.set('LSAN_OPTIONS', 'print_suppressions=0:suppressions=' + here / 'leaks.supp')
test_env.set('UBSAN_OPTIONS', 'print_stacktrace=1')

if get_option('b_sanitize') != 'none'
  test_env.set('VT_TEST_FEW_TRIALS', '1')
endif

if get_option('b_sanitize') == 'thread'
  glib_order = shared_module('glib-order', 'glib-order.c',
    c_args: ['-D_GNU_SOURCE', '-fno-sanitize=thread'],
    dependencies: gio_dep,
  )
  test_env.set('LD_PRELOAD', glib_order.full_path())
  test_env.set('TSAN_OPTIONS', 'suppressions=' + here / 'races.supp')
endif
