#ifndef CGT_SWEEP_H
#define CGT_SWEEP_H

#include <cgt/base.h>

#endif
