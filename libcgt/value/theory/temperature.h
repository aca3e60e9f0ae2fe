/* Temperature and mean. */
#ifndef CGT_VALUE_THEORY_TEMPERATURE_H
#define CGT_VALUE_THEORY_TEMPERATURE_H

#include "value/theory/walls.h"

/* Each thread keeps recent answers from run to run. */
cgt_mast cgt_game_heat_of(cgt_work *work, cgt_game game);

#endif
