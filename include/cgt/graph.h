#ifndef CGT_GRAPH_H
#define CGT_GRAPH_H

#include <cgt/base.h>

#endif
