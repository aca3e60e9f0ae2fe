#ifndef CGT_BUILDER_H
#define CGT_BUILDER_H

#include <cgt/base.h>

#endif
