sources += files('moves.c', 'placement.c', 'position.c', 'ruleset.c', 'sites.c')
