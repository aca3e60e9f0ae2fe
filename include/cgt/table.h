#ifndef CGT_TABLE_H
#define CGT_TABLE_H

#include <cgt/base.h>

#endif
