# Each NAME.c here, with the shell command of its test, which runs in this folder and must print
# NAME.out. "$0" is the program.
examples = {
  'col_map': '"$0" provinces.map',
  'hottest': 'nauty-geng -cq 8 | "$0"',
  'nogo': '"$0" path:8 grid:2x3 g6:IheA@GUAo',
}

if check.found()
  foreach name, command : examples
    test('example-' + name, find_program('bash'),
      args: [
        '-o', 'pipefail', '-c', command + ' | diff -u ' + name + '.out -',
        executable(name, name + '.c', dependencies: libcgt_dep),
      ],
      suite: 'examples',
      timeout: 120,
      workdir: meson.current_source_dir(),
    )
  endforeach
endif
