sources += files('builder.c', 'callbacks.c', 'parts.c')
