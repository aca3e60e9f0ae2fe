sources += files('temperature.c', 'thermograph.c', 'walls.c')
