#ifndef CGT_HULL_H
#define CGT_HULL_H

#include <cgt/base.h>

#endif
