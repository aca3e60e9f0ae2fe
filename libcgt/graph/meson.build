sources += files(
  'builder.c',
  'draft.c',
  'edges.c',
  'families.c',
  'family.c',
  'graph.c',
  'names.c',
)
