support_sources += files(
  '../support/agreement.c',
  '../support/naive.c',
  '../support/positions.c',
)
suites += {
  'moves': files('test_moves.c'),
  'position': files('test_position.c'),
}
