#ifndef CGT_THERMOGRAPH_H
#define CGT_THERMOGRAPH_H

#include <cgt/base.h>

#endif
