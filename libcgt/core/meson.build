sources += files(
  'base.c',
  'context.c',
  'large_stack.c',
  'machine.c',
  'map.c',
  'memo.c',
  'memory.c',
  'run.c',
  'scratch.c',
  'text.c',
  'work.c',
  'world.c',
)
