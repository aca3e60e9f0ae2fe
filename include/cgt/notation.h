#ifndef CGT_NOTATION_H
#define CGT_NOTATION_H

#include <cgt/base.h>

#endif
