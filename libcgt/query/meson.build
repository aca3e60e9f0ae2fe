sources += files('claims.c')
