sources += files(
  'document.c',
  'formats.c',
  'graph6.c',
  'line_stream.c',
  'load.c',
  'reader.c',
  'sniff.c',
  'source.c',
  'writer.c',
)
