#ifndef CGT_RECORD_H
#define CGT_RECORD_H

#include <cgt/base.h>

#endif
