sources += files(
  'canonical.c',
  'collect.c',
  'game.c',
  'handle.c',
  'number.c',
  'order.c',
  'store.c',
  'sum.c',
)
