/* Values of the form x or x + *, and what searches have shown about one. */
#ifndef CGT_SOLVER_PLACEMENT_COL_VALUE_H
#define CGT_SOLVER_PLACEMENT_COL_VALUE_H

#include "solver/placement/small.h"

#define COL_ONE (1 << CGT_COL_FRACTION_BITS)

typedef struct {
    int32_t x;
    bool star;
} col_value;

CGT_INLINE col_value col_sum(col_value g, col_value h)
{
    return (col_value){g.x + h.x, g.star != h.star};
}

CGT_INLINE col_value col_negate(col_value g)
{
    return (col_value){-g.x, g.star};
}

CGT_INLINE bool col_left_wins(col_value g)
{
    return g.x > 0 || (g.x == 0 && g.star);
}

/*
 * A bound is 4x plus a bit for each of x and x + * that is ruled out. The value lies at or above
 * the first bound, and its negative at or above the second.
 */
typedef struct {
    int32_t floor[2];
} col_range;

#define COL_ANY_VALUE ((col_range){{INT32_MIN, INT32_MIN}})

CGT_INLINE uint64_t col_range_word(col_range range)
{
    return (uint64_t)(uint32_t)range.floor[0] << 32 | (uint32_t)range.floor[1];
}

CGT_INLINE col_range col_range_from_word(uint64_t word)
{
    return (col_range){{(int32_t)(uint32_t)(word >> 32), (int32_t)(uint32_t)word}};
}

CGT_INLINE col_range col_range_negate(col_range range)
{
    return (col_range){{range.floor[1], range.floor[0]}};
}

/* The bound that says: at least g. That rules out g + *. */
CGT_INLINE int32_t col_at_least(col_value g)
{
    return g.x * 4 + (g.star ? 1 : 2);
}

CGT_INLINE bool col_implies(int32_t known, int32_t claim)
{
    return known >> 2 > claim >> 2 || (known >> 2 == claim >> 2 && (known & claim & 3));
}

/* Left wins G + beside, moving first, just if G >= * - beside; else -G >= beside. */
CGT_INLINE int32_t col_claim(col_value beside, bool wins)
{
    return col_at_least(wins ? (col_value){-beside.x, !beside.star} : beside);
}

CGT_INLINE bool col_range_decides(col_range range, col_value beside, bool *wins)
{
    *wins = col_implies(range.floor[0], col_claim(beside, true));
    return *wins || col_implies(range.floor[1], col_claim(beside, false));
}

CGT_INLINE col_range col_range_narrow(col_range range, col_value beside, bool wins)
{
    int32_t claim = col_claim(beside, wins);
    int32_t *floor = &range.floor[!wins];
    *floor = *floor >> 2 == claim >> 2 ? *floor | claim : MAX(*floor, claim);
    return range;
}

CGT_INLINE col_range col_range_of(col_value g)
{
    return (col_range){{col_at_least(g), col_at_least(col_negate(g))}};
}

CGT_INLINE bool col_range_is_value(col_range range, col_value *g)
{
    *g = (col_value){range.floor[0] >> 2, (range.floor[0] | range.floor[1]) & 1};
    return g->x == -(range.floor[1] >> 2) && ((range.floor[0] | range.floor[1]) & 3) != 0;
}

#endif
