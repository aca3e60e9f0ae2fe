suites += {
  'theory': files('test_theory.c'),
  'thermograph': files('test_thermograph.c'),
}
