/* docs/closed-forms.md proves that the reduction keeps the value. */
#include "rulesets/hull/margins.h"

#include <glib.h>

/* A move takes 1 or 2 from one margin, or 1 from each of two that meet at a corner. */
static const uint8_t moves[][4] = {
    {1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}, {0, 0, 0, 1}, {2, 0, 0, 0}, {0, 2, 0, 0},
    {0, 0, 2, 0}, {0, 0, 0, 2}, {1, 0, 1, 0}, {1, 0, 0, 1}, {0, 1, 1, 0}, {0, 1, 0, 1},
};

static uint8_t mex_of_options(const cgt_margin_table *table, int a, int b, int c, int d)
{
    unsigned reached = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(moves); i++) {
        const uint8_t *take = moves[i];
        if (a >= take[0] && b >= take[1] && c >= take[2] && d >= take[3])
            reached |= 1U << table->grundy[a - take[0]][b - take[1]][c - take[2]][d - take[3]];
    }
    return (uint8_t)__builtin_ctz(~reached);
}

void cgt_margin_table_fill(cgt_margin_table *table)
{
    for (int a = 0; a < CGT_MARGIN_BOUND; a++)
        for (int b = 0; b < CGT_MARGIN_BOUND; b++)
            for (int c = 0; c < CGT_MARGIN_BOUND; c++)
                for (int d = 0; d < CGT_MARGIN_BOUND; d++)
                    table->grundy[a][b][c][d] = mex_of_options(table, a, b, c, d);
}

/* The smaller margin has period 3 from 1 on, and the difference has period 3 from 3 on. */
static cgt_margins reduce(cgt_margins margins)
{
    uint64_t smaller = MIN(margins.before, margins.after);
    uint64_t difference = MAX(margins.before, margins.after) - smaller;
    if (smaller >= 1)
        smaller = 1 + (smaller - 1) % 3;
    if (difference >= 3)
        difference = 3 + difference % 3;
    return (cgt_margins){smaller, smaller + difference};
}

unsigned cgt_margins_grundy(const cgt_margin_table *table, cgt_margins rows, cgt_margins columns)
{
    rows = reduce(rows);
    columns = reduce(columns);
    return table->grundy[rows.before][rows.after][columns.before][columns.after];
}
