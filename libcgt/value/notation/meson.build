sources += files(
  'full.c',
  'lexer.c',
  'named.c',
  'numeral.c',
  'parser.c',
  'print.c',
  'program.c',
  'shared.c',
  'signs.c',
  'writer.c',
)
