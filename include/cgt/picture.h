#ifndef CGT_PICTURE_H
#define CGT_PICTURE_H

#include <cgt/base.h>

#endif
