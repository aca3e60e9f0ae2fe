# Each NAME.c here, with the arguments that its test passes. It runs in this folder.
examples = {
  'nogo': ['path:8', 'grid:2x3', 'g6:IheA@GUAo'],
}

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
