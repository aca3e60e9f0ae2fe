#ifndef CGT_GRAPH_IO_H
#define CGT_GRAPH_IO_H

#include <cgt/base.h>

#endif
