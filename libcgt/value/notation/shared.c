/*
 * The shared form: Shared(1;g1={2|1};g2={3|g1};g3={g2+4|-g1};g3).
 *
 * A subgame is defined after its options and before its first use. Its translates and their
 * negatives are written in terms of it, and number-up-stars stand as they are.
 */
#include "value/notation/writer.h"

typedef struct {
    uint64_t index;
    cgt_game game;
} definition;

typedef struct {
    cgt_writer *writer;
    cgt_map definitions;
    uint64_t count;
} sharer;

static void write_use(sharer *sharing, cgt_game game)
{
    cgt_writer *writer = sharing->writer;
    cgt_number_up_star parts;
    if (cgt_game_as_number_up_star(writer->work, game, &parts)) {
        cgt_write_number_up_star(writer, parts);
        return;
    }
    const definition *defined = cgt_recall_record(&sharing->definitions, cgt_class_game(game));
    if (!defined)
        return;
    bool negated = game.shape != defined->game.shape;
    cgt_game named = negated ? cgt_game_negate(defined->game) : defined->game;
    cgt_num offset = cgt_num_subtract(writer->work, game.shift, named.shift);
    cgt_write(writer, negated ? "-g" : "g");
    cgt_write_count(writer, defined->index);
    if (cgt_num_sign(offset) > 0)
        cgt_write(writer, "+");
    if (offset != CGT_NUM_ZERO)
        cgt_write_number(writer, offset);
}

static void write_uses(sharer *sharing, const char *before, cgt_games games)
{
    for (size_t i = 0; i < games.count; i++) {
        cgt_write(sharing->writer, i == 0 ? before : ",");
        write_use(sharing, games.games[i]);
    }
}

static void define(sharer *sharing, cgt_game game)
{
    cgt_writer *writer = sharing->writer;
    cgt_work *work = writer->work;
    if (cgt_writer_stopped(writer) || cgt_descend(work) || cgt_game_is_number_up_star(work, game) ||
        cgt_recall_record(&sharing->definitions, cgt_class_game(game)))
        return;
    cgt_games options[2];
    for (cgt_player player = CGT_LEFT; player <= CGT_RIGHT; player++) {
        options[player] = cgt_listing_options(work, &writer->listing, game, player);
        for (size_t i = 0; i < options[player].count; i++)
            define(sharing, options[player].games[i]);
    }
    definition *defined = cgt_scratch(work, 1, sizeof *defined);
    if (!defined)
        return;
    *defined = (definition){++sharing->count, game};
    cgt_write(writer, "g");
    cgt_write_count(writer, defined->index);
    write_uses(sharing, "={", options[CGT_LEFT]);
    write_uses(sharing, "|", options[CGT_RIGHT]);
    cgt_write(writer, "};");
    cgt_remember_record(work, &sharing->definitions, cgt_class_game(game), defined);
}

void cgt_write_shared(cgt_writer *writer, cgt_game game)
{
    sharer sharing = {.writer = writer};
    cgt_write(writer, CGT_SHARED_NAME "(" G_STRINGIFY(CGT_SHARED_VERSION) ";");
    define(&sharing, game);
    write_use(&sharing, game);
    cgt_write(writer, ")");
    cgt_map_clear(writer->work, &sharing.definitions);
}
