suites += {
  'context': files('test_context.c'),
  'run': files('test_run.c'),
}
