test('compatibility', command_python,
  args: ['-B', files('test_compatibility.py')],
  depends: cgt_command,
  env: {'CGT': cgt_command.full_path(), 'PYTHONPATH': meson.current_source_dir() / '../command'},
  suite: 'command',
  timeout: 0,
)
