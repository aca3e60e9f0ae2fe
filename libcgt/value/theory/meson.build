sources += files(
  'heating.c',
  'infinitesimal.c',
  'nim.c',
  'rebuild.c',
  'temperature.c',
  'thermograph.c',
  'tree.c',
  'walls.c',
)
