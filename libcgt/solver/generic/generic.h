/*
 * The engine for every ruleset that has part rules (game/parts.h).
 *
 * Both calls run inside a run, on any thread. Several threads may work on one position: their
 * seats give them different move orders, and they share results through the solver's caches.
 */
#ifndef CGT_SOLVER_GENERIC_GENERIC_H
#define CGT_SOLVER_GENERIC_GENERIC_H

#include "value/game.h"

/* A nimber where the ruleset is impartial. */
cgt_game cgt_generic_value(cgt_work *work, const cgt_position *position);

/* Whether the player who moves first wins. */
bool cgt_generic_wins(cgt_work *work, const cgt_position *position, cgt_player first);

#endif
