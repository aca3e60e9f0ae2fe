command_names += ['draw', 'play']
command_sources += files('board.c', 'draw.c', 'perfect.c', 'play.c')
