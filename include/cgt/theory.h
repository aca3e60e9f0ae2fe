#ifndef CGT_THEORY_H
#define CGT_THEORY_H

#include <cgt/base.h>

#endif
