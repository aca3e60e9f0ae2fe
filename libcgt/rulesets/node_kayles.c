/* Node Kayles: the players build an independent set together. */
#include "game/placement.h"

static const cgt_placement_rules node_kayles = {
    .move = CGT_TAKE_A_VERTEX,
    .bars_own = CGT_NEIGHBOURS,
    .bars_opponent = CGT_NEIGHBOURS,
};

const cgt_rules cgt_node_kayles = {
    .summary = "Take a vertex; it and its neighbours leave the game",
    .impartial = true,
    .placement = &node_kayles,
};

/* A game that is not impartial has the sets only-left and only-right. */
const cgt_rules cgt_partizan_node_kayles = {
    .summary = "Node Kayles in which a vertex may be reserved for one player",
    .placement = &node_kayles,
};
