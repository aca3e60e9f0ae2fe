#ifndef CGT_VALUE_H
#define CGT_VALUE_H

#include <cgt/base.h>

#endif
