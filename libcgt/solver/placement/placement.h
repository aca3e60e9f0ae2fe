/* The solver's way into the engines for placement games. Inside a run, on any thread. */
#ifndef CGT_SOLVER_PLACEMENT_PLACEMENT_H
#define CGT_SOLVER_PLACEMENT_PLACEMENT_H

#include "game/board.h"
#include "value/game.h"

cgt_game cgt_placement_value(cgt_work *work, const cgt_board *board);

/* Whether the player who moves first wins. */
bool cgt_placement_wins(cgt_work *work, const cgt_board *board, cgt_player first);

/* Whether the same sites are open to both players. */
bool cgt_placement_is_symmetric(const cgt_board *board);

#endif
