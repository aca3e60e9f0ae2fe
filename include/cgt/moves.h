#ifndef CGT_MOVES_H
#define CGT_MOVES_H

#include <cgt/base.h>

#endif
