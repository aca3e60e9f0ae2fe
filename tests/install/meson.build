install_test = find_program('install.sh')
test('headers-alone', install_test, args: 'headers', suite: ['install', 'plain'], timeout: 120)

# A user's program cannot link with an instrumented library unless it is instrumented too.
if get_option('b_sanitize') == 'none' and not get_option('b_coverage')
  test('install-build', install_test,
    args: ['build', meson.global_build_root()],
    depends: [libcgt.get_shared_lib(), libcgt.get_static_lib(), cgt_command],
    suite: ['install', 'plain'],
    timeout: 300,
  )
endif

# Each of these builds the library anew.
foreach way : ['archive', 'clone', 'subproject']
  test('install-' + way, install_test, args: way, suite: 'slow', timeout: 0)
endforeach
