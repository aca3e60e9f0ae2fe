support_sources += files(
  '../support/agreement.c',
  '../support/naive.c',
  '../support/positions.c',
)
