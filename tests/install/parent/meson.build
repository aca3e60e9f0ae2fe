# A user's project, with libcgt in its subprojects folder.
project('parent', 'c')

libcgt = dependency('libcgt', fallback: 'libcgt')
executable('consumer', 'consumer.c', dependencies: libcgt)
