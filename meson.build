project('libcgt', 'c',
  version: '0.1.0',
  license: 'LGPL-2.1-or-later',
  meson_version: '>= 1.0',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=debugoptimized'],
)

cc = meson.get_compiler('c')
add_project_arguments('-D_GNU_SOURCE', language: 'c')
add_project_arguments(
  cc.get_supported_arguments('-Wshadow', '-Wmissing-prototypes', '-Wstrict-prototypes', '-Wvla'),
  language: 'c',
)

glib = dependency('glib-2.0', version: '>= 2.68', include_type: 'system')
gmp = dependency('gmp')
nauty = dependency('nauty', include_type: 'system')
threads = dependency('threads')
libm = cc.find_library('m', required: false)

subdir('include/cgt')
subdir('libcgt')
subdir('pkgconfig')
subdir('tools/cgt')
subdir('python')

check = dependency('check', required: get_option('tests').disable_auto_if(meson.is_subproject()))
if check.found()
  subdir('tests')
endif
subdir('docs')
