# Each NAME.c here, with the arguments that its test passes. It runs in this folder.
examples = {}

if check.found()
  foreach name, arguments : examples
    test('example-' + name, executable(name, name + '.c', dependencies: libcgt_dep),
      args: arguments,
      suite: 'examples',
      timeout: 120,
      workdir: meson.current_source_dir(),
    )
  endforeach
endif
