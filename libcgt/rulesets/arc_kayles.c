/* Arc Kayles: the players build a matching together. On a grid this is Cram. */
#include "game/placement.h"

static const cgt_placement_rules arc_kayles = {
    .move = CGT_TAKE_AN_EDGE,
};

const cgt_rules cgt_arc_kayles = {
    .summary = "Take an edge; both its ends leave the game",
    .impartial = true,
    .placement = &arc_kayles,
};
