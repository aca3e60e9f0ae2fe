sources += files(
  'closure.c',
  'forest.c',
  'formulas.c',
  'hull.c',
  'margins.c',
  'parts.c',
  'rules.c',
  'trees.c',
)
