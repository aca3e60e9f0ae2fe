/* The solver's part of a context: what it has learnt, kept across calls. */
#ifndef CGT_SOLVER_SOLVER_H
#define CGT_SOLVER_SOLVER_H

#include "core/memo.h"

/* Engines keep their keys apart by seeding their fingerprints differently. */
typedef struct cgt_solver {
    cgt_memo values; /* words are games, which reclaiming keeps alive and updates */
    cgt_memo facts;  /* words are anything else: Grundy values, bounds */
    bool busy;       /* a call is under way, so a callback may not start another */
} cgt_solver;

/* What an engine is asked about a position. */
typedef enum {
    CGT_GOAL_VALUE,
    CGT_GOAL_OUTCOME,
    CGT_GOAL_LEFT_WINS_FIRST,
    CGT_GOAL_RIGHT_WINS_FIRST,
} cgt_goal;

#endif
