test('command-eval', command_python,
  args: ['-B', files('test_eval.py')],
  depends: cgt_command,
  env: {
    'CGT': cgt_command.full_path(),
    'CGT_HAS_LIBEDIT': libedit.found().to_string(),
    'PYTHONPATH': meson.current_source_dir() / '..',
  },
  suite: 'command',
  timeout: 0,
)
