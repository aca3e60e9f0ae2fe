/* The connected P3-game on a grid after its first move: a rectangle with four margins. */
#ifndef CGT_RULESETS_HULL_MARGINS_H
#define CGT_RULESETS_HULL_MARGINS_H

#include <stdint.h>

/* The unmarked rows above and below, or the unmarked columns to the left and right. */
typedef struct {
    uint64_t before;
    uint64_t after;
} cgt_margins;

/* Reduced margins are below this. */
#define CGT_MARGIN_BOUND 9

typedef struct {
    uint8_t grundy[CGT_MARGIN_BOUND][CGT_MARGIN_BOUND][CGT_MARGIN_BOUND][CGT_MARGIN_BOUND];
} cgt_margin_table;

void cgt_margin_table_fill(cgt_margin_table *table);

/* For margins of any size. */
unsigned cgt_margins_grundy(const cgt_margin_table *table, cgt_margins rows, cgt_margins columns);

#endif
