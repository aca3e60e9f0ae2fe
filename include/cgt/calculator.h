#ifndef CGT_CALCULATOR_H
#define CGT_CALCULATOR_H

#include <cgt/base.h>

#endif
