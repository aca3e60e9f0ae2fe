if import('fs').exists('../graph/graph.c')
sources += files('moves.c', 'placement.c', 'position.c', 'ruleset.c', 'sites.c')
endif
