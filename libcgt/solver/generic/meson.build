sources += files('generic.c', 'impartial.c', 'partizan.c', 'search.c')
