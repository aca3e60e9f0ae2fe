/* A game as text. */
#ifndef CGT_VALUE_NOTATION_PRINT_H
#define CGT_VALUE_NOTATION_PRINT_H

#include <cgt/notation.h>

#include "core/text.h"
#include "value/game.h"

/* Adds the game to a text whose work is set. False, with nothing added, if it would take more
 * than max_length bytes. Each thread keeps recent short texts from run to run. */
bool cgt_game_print(cgt_work *work, cgt_game game, cgt_notation notation, uint64_t max_length,
                    cgt_text *text);

cgt_status cgt_check_notation(cgt_context *context, cgt_notation notation);

#endif
