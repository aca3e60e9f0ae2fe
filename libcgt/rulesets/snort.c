/* Snort: neighbours may not have different colours. */
#include "game/placement.h"

static const cgt_placement_rules snort = {
    .move = CGT_COLOUR_A_VERTEX,
    .bars_own = CGT_NO_VERTICES,
    .bars_opponent = CGT_NEIGHBOURS,
};

const cgt_rules cgt_snort = {
    .summary = "Colour a vertex that has no neighbour of the other colour",
    .placement = &snort,
};
