suites += {'registry': files('test_registry.c')}
