#ifndef CGT_POSITION_H
#define CGT_POSITION_H

#include <cgt/base.h>

#endif
