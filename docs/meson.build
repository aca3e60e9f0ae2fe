subdir('examples')

doxygen = find_program('doxygen', required: false)
if doxygen.found() and not meson.is_subproject()
  example_pages = []
  foreach name, command : examples
    example_pages += '/** @example ' + name + '.c */'
  endforeach
  configure_file(
    configuration: {'EXAMPLES': '\n'.join(example_pages)},
    input: 'examples.dox.in',
    output: 'examples.dox',
  )
  run_target('manual',
    command: ['env', '-C', meson.project_source_root(), doxygen.full_path(), 'docs/Doxyfile'],
    env: {'CGT_MANUAL_FOLDER': meson.current_build_dir(), 'CGT_VERSION': meson.project_version()},
  )
endif
