#ifndef CGT_RULESET_H
#define CGT_RULESET_H

#include <cgt/base.h>

#endif
