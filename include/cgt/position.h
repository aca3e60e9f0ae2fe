/**
 * @file
 * Positions: a ruleset, a graph, and the ruleset's named vertex sets. They are immutable.
 *
 * | Set | Holds the vertices that are |
 * | --- | --- |
 * | `left`, `right` | already coloured by that player |
 * | `only-left`, `only-right` | still in play, and reserved for that player |
 * | `marked` | in the hull of the moves so far |
 * | `removed` | out of the game |
 *
 * cgt_ruleset_vertex_set_name() tells which of them a ruleset has.
 */
#ifndef CGT_POSITION_H
#define CGT_POSITION_H

#include <cgt/base.h>

CGT_BEGIN_DECLS

/**
 * Makes the start position, in which every vertex set is empty. This takes constant time.
 * @param ruleset        The rules.
 * @param graph          A finished graph of the same context.
 * @param[out] position  A new reference.
 * @retval CGT_ERROR_INVALID_ARGUMENT  The ruleset cannot be played on such a graph.
 * @since 0.1
 */
CGT_API cgt_status cgt_position_new(cgt_ruleset *ruleset, cgt_graph *graph,
                                    cgt_position **position);

/**
 * Makes a position like @p position, but with other vertices in one set.
 * @param position     The position.
 * @param set          The name of the set to replace.
 * @param vertices     Its members, in any order; repeats are fine.
 * @param count        The length of @p vertices.
 * @param[out] result  A new reference.
 * @retval CGT_ERROR_ILLEGAL_MOVE  The result would break the rules; the message names the vertices.
 * @since 0.1
 */
CGT_API cgt_status cgt_position_with_vertices(cgt_position *position, const char *set,
                                              const uint64_t *vertices, uint64_t count,
                                              cgt_position **result);

/**
 * Takes a reference, and returns @p position.
 * @since 0.1
 */
CGT_API cgt_position *cgt_position_ref(cgt_position *position);

/**
 * Drops a reference. NULL is fine.
 * @since 0.1
 */
CGT_API void cgt_position_unref(cgt_position *position);

/**
 * Gives the position's ruleset.
 * @param position      The position.
 * @param[out] ruleset  A new reference.
 * @since 0.1
 */
CGT_API cgt_status cgt_position_ruleset(cgt_position *position, cgt_ruleset **ruleset);

/**
 * Gives the position's graph.
 * @param position    The position.
 * @param[out] graph  A new reference.
 * @since 0.1
 */
CGT_API cgt_status cgt_position_graph(cgt_position *position, cgt_graph **graph);

/**
 * Lists the members of a vertex set in rising order.
 * @param position       The position.
 * @param set            The set's name.
 * @param[out] vertices  Receives the first @p capacity members; NULL is fine if that is 0.
 * @param capacity       The room in @p vertices.
 * @param[out] count     The size of the whole set.
 * @since 0.1
 */
CGT_API cgt_status cgt_position_vertices(cgt_position *position, const char *set,
                                         uint64_t *vertices, uint64_t capacity, uint64_t *count);

/**
 * Tells whether @p vertex is in the set named @p set.
 * @since 0.1
 */
CGT_API cgt_status cgt_position_contains(cgt_position *position, const char *set, uint64_t vertex,
                                         bool *contains);

/**
 * Finds the index of the move that is described by some vertices, in any order.
 * @param position    The position.
 * @param player      Who moves.
 * @param vertices    One vertex, or in an edge game the two ends of an edge.
 * @param count       The length of @p vertices.
 * @param[out] index  For cgt_position_play().
 * @retval CGT_ERROR_ILLEGAL_MOVE  There is no such move here; the message says why.
 * @since 0.1
 */
CGT_API cgt_status cgt_position_find_move(cgt_position *position, cgt_player player,
                                          const uint64_t *vertices, uint64_t count,
                                          uint64_t *index);

/**
 * Plays a move. Players need not alternate.
 * @param position   The position.
 * @param player     Who moves.
 * @param index      The move's place in the move generator of this position and player.
 * @param[out] next  A new reference.
 * @retval CGT_ERROR_INVALID_ARGUMENT  The player has no move of that index here.
 * @since 0.1
 */
CGT_API cgt_status cgt_position_play(cgt_position *position, cgt_player player, uint64_t index,
                                     cgt_position **next);

CGT_END_DECLS

#endif
