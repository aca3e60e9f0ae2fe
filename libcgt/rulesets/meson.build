sources += files(
  'arc_kayles.c',
  'col.c',
  'distance.c',
  'domineering.c',
  'node_kayles.c',
  'registry.c',
  'snort.c',
)
subdir('user')
