support_sources += files('main.c', 'support.c')
