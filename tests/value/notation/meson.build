suites += {
  'notation-parse': files('test_parse.c'),
  'notation-print': files('test_print.c'),
}
