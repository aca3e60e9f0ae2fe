/* Col: neighbours may not have the same colour. */
#include "game/placement.h"

static const cgt_placement_rules col = {
    .move = CGT_COLOUR_A_VERTEX,
    .bars_own = CGT_NEIGHBOURS,
    .bars_opponent = CGT_NO_VERTICES,
};

const cgt_rules cgt_col = {
    .summary = "Colour a vertex that has no neighbour of your own colour",
    .placement = &col,
};
