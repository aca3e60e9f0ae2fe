/*
 * A game written out in full.
 *
 * A first pass outlines each distinct subgame: its form, its bars and the least length of its
 * text. It finds most texts that are too long before any is written. The second pass writes each
 * subgame once, and copies that text wherever the subgame comes again.
 */
#include "value/notation/named.h"
#include "value/notation/writer.h"

/* A game with this many bars gets braces, and the count starts again outside them. */
#define MOST_BARS 4

typedef enum {
    FORM_NUMBER_UP_STAR,
    FORM_NAMED,
    FORM_PLUS_MINUS,
    FORM_BARS,
} form;

typedef struct {
    form form;
    unsigned bars;
    unsigned nesting;
    uint64_t least_length;
    cgt_named named;
    size_t offset; /* of its text, braces aside, once that is written */
    size_t length;
} outline;

typedef struct {
    cgt_writer *writer;
    cgt_work *work;
    cgt_map outlines;
    uint64_t options_seen;
} printer;

static const outline *outline_of(printer *printing, cgt_game game);

/* The bars with which a side's only option goes without braces, or 0 if it cannot. */
static unsigned open_bars(const printer *printing, const outline *option)
{
    bool open = printing->writer->signs->abbreviates && option->form == FORM_BARS &&
                option->bars < MOST_BARS;
    return open ? option->bars : 0;
}

static void outline_part(printer *printing, outline *whole, cgt_game game, bool alone)
{
    cgt_writer *writer = printing->writer;
    /* Each option of each distinct subgame takes at least a byte. */
    writer->too_long |= ++printing->options_seen > writer->room;
    const outline *part = outline_of(printing, game);
    unsigned bars = alone && whole->form == FORM_BARS ? open_bars(printing, part) : 0;
    whole->bars = MAX(whole->bars, bars + 1);
    whole->nesting = MAX(whole->nesting, part->nesting + (bars == 0));
    whole->least_length += part->least_length;
    writer->too_long |= whole->least_length > writer->room;
}

static void outline_side(printer *printing, outline *whole, cgt_game game, cgt_player player)
{
    cgt_games options = cgt_game_options(printing->work, game, player);
    for (size_t i = 0; i < options.count && !cgt_writer_stopped(printing->writer); i++)
        outline_part(printing, whole, options.games[i], options.count == 1);
    whole->least_length += options.count - (options.count > 0);
}

static const outline *outline_of(printer *printing, cgt_game game)
{
    static const outline simple = {.form = FORM_NUMBER_UP_STAR, .least_length = 1};
    cgt_work *work = printing->work;
    if (cgt_game_is_number_up_star(work, game))
        return &simple;
    outline *found = cgt_recall_record(&printing->outlines, game);
    if (found)
        return found;
    if (cgt_writer_stopped(printing->writer) || cgt_descend(work) ||
        !(found = cgt_scratch(work, 1, sizeof *found)))
        return &simple;

    bool abbreviates = printing->writer->signs->abbreviates;
    *found = (outline){.form = FORM_BARS, .least_length = 1};
    if (abbreviates && cgt_game_as_named(work, game, &found->named)) {
        found->form = FORM_NAMED;
        if (found->named.kind == CGT_NAMED_TINY)
            outline_part(printing, found, found->named.subscript, false);
    } else if (abbreviates && cgt_game_equal(game, cgt_game_negate(game))) {
        found->form = FORM_PLUS_MINUS;
        outline_side(printing, found, game, CGT_LEFT);
    } else {
        outline_side(printing, found, game, CGT_LEFT);
        outline_side(printing, found, game, CGT_RIGHT);
    }
    cgt_remember_record(work, &printing->outlines, game, found);
    return found;
}

static void write_game(printer *printing, cgt_game game, bool may_open);

static void write_between(printer *printing, cgt_brackets brackets, cgt_games games, bool may_open)
{
    cgt_write(printing->writer, brackets.before);
    for (size_t i = 0; i < games.count && !cgt_writer_stopped(printing->writer); i++) {
        cgt_write(printing->writer, i > 0 ? "," : "");
        write_game(printing, games.games[i], may_open && games.count == 1);
    }
    cgt_write(printing->writer, brackets.after);
}

static cgt_games listed(printer *printing, cgt_game game, cgt_player player)
{
    return cgt_listing_options(printing->work, &printing->writer->listing, game, player);
}

static void write_bars(printer *printing, cgt_game game, unsigned bars)
{
    const cgt_signs *signs = printing->writer->signs;
    write_between(printing, (cgt_brackets){"", ""}, listed(printing, game, CGT_LEFT), true);
    for (unsigned i = 0; i < bars; i++)
        cgt_write(printing->writer, signs->bar);
    write_between(printing, (cgt_brackets){signs->after_bars, ""},
                  listed(printing, game, CGT_RIGHT), true);
}

static void write_plus_minus(printer *printing, cgt_game game)
{
    const cgt_signs *signs = printing->writer->signs;
    cgt_games options = listed(printing, game, CGT_LEFT);
    cgt_brackets brackets = signs->braces;
    if (options.count == 1) {
        bool is_one_term = cgt_game_is_number(options.games[0]) ||
                           outline_of(printing, options.games[0])->form == FORM_BARS;
        brackets = is_one_term ? (cgt_brackets){"", ""} : (cgt_brackets){"(", ")"};
    }
    cgt_write(printing->writer, signs->plus_minus);
    write_between(printing, brackets, options, false);
}

static void write_tiny(printer *printing, cgt_named named)
{
    cgt_writer *writer = printing->writer;
    int64_t integer;
    uint32_t exponent;
    cgt_write(writer, writer->signs->tiny[named.favours]);
    if (writer->signs->small_digits && cgt_game_is_integer(printing->work, named.subscript) &&
        cgt_num_to_fraction(printing->work, named.subscript.shift, &integer, &exponent) &&
        integer <= INT32_MAX)
        cgt_write_small_count(writer, (uint64_t)integer, cgt_subscript_digit);
    else
        write_between(printing, writer->signs->subscript, (cgt_games){&named.subscript, 1}, false);
}

static void write_power(cgt_writer *writer, cgt_named named)
{
    const cgt_signs *signs = writer->signs;
    cgt_brackets brackets = named.kind == CGT_NAMED_POWER ? signs->power : signs->power_sum;
    cgt_write(writer, signs->arrow[named.favours]);
    if (brackets.before) {
        cgt_write(writer, brackets.before);
        cgt_write_count(writer, named.power);
        cgt_write(writer, brackets.after);
    } else {
        cgt_write_small_count(writer, named.power, cgt_superscript_digit);
    }
    cgt_write_nimber(writer, named.nimber);
}

static void write_first_time(printer *printing, cgt_game game, const outline *shape)
{
    if (shape->form == FORM_BARS) {
        write_bars(printing, game, shape->bars);
    } else if (shape->form == FORM_PLUS_MINUS) {
        write_plus_minus(printing, game);
    } else {
        if (game.shift != CGT_NUM_ZERO)
            cgt_write_number(printing->writer, game.shift);
        if (shape->named.kind == CGT_NAMED_TINY)
            write_tiny(printing, shape->named);
        else
            write_power(printing->writer, shape->named);
    }
}

static void write_game(printer *printing, cgt_game game, bool may_open)
{
    cgt_writer *writer = printing->writer;
    cgt_number_up_star parts;
    if (cgt_game_as_number_up_star(printing->work, game, &parts)) {
        cgt_write_number_up_star(writer, parts);
        return;
    }
    outline *shape = cgt_recall_record(&printing->outlines, game);
    if (!shape || cgt_writer_stopped(writer) || cgt_descend(printing->work))
        return;
    bool braced = shape->form == FORM_BARS && !(may_open && open_bars(printing, shape) > 0);
    cgt_write(writer, braced ? writer->signs->braces.before : "");
    if (shape->length > 0) {
        cgt_write_again(writer, shape->offset, shape->length);
    } else {
        shape->offset = writer->text->length;
        write_first_time(printing, game, shape);
        shape->length = writer->text->length - shape->offset;
    }
    cgt_write(writer, braced ? writer->signs->braces.after : "");
}

void cgt_write_in_full(cgt_writer *writer, cgt_game game)
{
    printer printing = {.writer = writer, .work = writer->work};
    unsigned nesting = outline_of(&printing, game)->nesting;
    if (!cgt_writer_stopped(writer))
        write_game(&printing, game, false);
    if (!writer->too_long && nesting > CGT_MAX_NESTING)
        cgt_work_fail(writer->work, CGT_ERROR_LIMIT,
                      "the text would nest past the limit of %d levels: use the shared notation",
                      CGT_MAX_NESTING);
    cgt_map_clear(writer->work, &printing.outlines);
}
