/* A position in a terminal. */
#ifndef VISUAL_BOARD_H
#define VISUAL_BOARD_H

#include "cli.h"

/* Appends the names of a move's vertices, with dashes between them. */
void board_add_move(GString *text, cgt_graph *graph, const uint64_t *vertices, uint64_t count);

/* Prints the board or map, or else each vertex with its neighbours; and then the vertex sets. */
void board_print(cgt_position *position, cgt_graph *graph, bool in_colour);

#endif
