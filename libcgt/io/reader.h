/* What the layers above may know of a graph reader. */
#ifndef CGT_IO_READER_H
#define CGT_IO_READER_H

#include <cgt/graph_io.h>

cgt_context *cgt_reader_context(const cgt_graph_reader *reader);

#endif
