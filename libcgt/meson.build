private_include = include_directories('.')
library_dependencies = [glib, gmp, nauty, threads, libm]

sources = []
subdir('core')
subdir('value')
subdir('value/public')
subdir('value/theory')
subdir('value/notation')
subdir('graph')
subdir('game')
subdir('rulesets')
subdir('rulesets/hull')
subdir('solver')
subdir('solver/generic')
subdir('io')
subdir('io/picture')
subdir('query')
subdir('query/expression')

version_script = meson.current_source_dir() / 'libcgt.map'
libcgt = both_libraries('cgt', sources + files('context.c'),
  c_args: '-DCGT_VERSION="@0@"'.format(meson.project_version()),
  dependencies: library_dependencies,
  gnu_symbol_visibility: 'hidden',
  include_directories: [public_include, private_include],
  install: true,
  link_args: '-Wl,--version-script=' + version_script,
  link_depends: version_script,
  soversion: '0',
  version: meson.project_version(),
)

libcgt_dep = declare_dependency(
  include_directories: public_include,
  link_with: libcgt.get_shared_lib(),
)
libcgt_static_dep = declare_dependency(
  dependencies: library_dependencies,
  include_directories: public_include,
  link_with: libcgt.get_static_lib(),
)
meson.override_dependency('libcgt', libcgt_dep)
