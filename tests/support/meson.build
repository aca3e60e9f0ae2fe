support_sources += files('faults.c', 'main.c', 'support.c')
