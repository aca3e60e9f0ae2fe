suites += {'generic': files('test_generic.c')}
