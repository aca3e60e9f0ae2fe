suites += {
  'number': files('test_number.c'),
  'store': files('test_store.c'),
}
