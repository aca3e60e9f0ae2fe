#include "value/theory/walls.h"

#include <string.h>

#define MINUS_ONE (-CGT_NUM_ONE)

/* A stored thermograph, seen as that of a translate of its game or of its game's negative. */
typedef struct {
    const cgt_walls *walls;
    bool negated;
    cgt_num shift;
} view;

static cgt_num stop_at(cgt_work *work, cgt_corner corner, cgt_num temperature)
{
    if (!corner.slants)
        return corner.stop;
    return cgt_num_subtract(work, corner.stop,
                            cgt_num_subtract(work, temperature, corner.temperature));
}

static void append(cgt_wall *wall, cgt_corner corner)
{
    if (wall->count > 0 && wall->corners[wall->count - 1].temperature == corner.temperature)
        wall->count--;
    if (wall->count == 0 || wall->corners[wall->count - 1].slants != corner.slants)
        wall->corners[wall->count++] = corner;
}

/* Goes up two walls together, through the stretches in which both are straight. */
typedef struct {
    cgt_wall walls[2];
    size_t at[2];
    cgt_num from;
    cgt_corner now[2]; /* each wall at the temperature from */
    cgt_num to;
    bool endless;
} climb;

static void enter_stretch(cgt_work *work, climb *climbing, cgt_num from)
{
    climbing->from = from;
    climbing->endless = true;
    for (int side = 0; side < 2; side++) {
        const cgt_wall *wall = &climbing->walls[side];
        size_t *at = &climbing->at[side];
        if (*at + 1 < wall->count && wall->corners[*at + 1].temperature == from)
            ++*at;
        cgt_corner corner = wall->corners[*at];
        climbing->now[side] = (cgt_corner){from, stop_at(work, corner, from), corner.slants};
        if (*at + 1 == wall->count)
            continue;
        cgt_num next = wall->corners[*at + 1].temperature;
        if (climbing->endless || cgt_num_compare(work, next, climbing->to) < 0)
            climbing->to = next;
        climbing->endless = false;
    }
}

static bool in_stretch(cgt_work *work, const climb *climbing, cgt_num temperature)
{
    return climbing->endless || cgt_num_compare(work, temperature, climbing->to) < 0;
}

/* The better of two walls at each temperature. Each stretch gives at most two corners. */
static cgt_wall outermost(cgt_work *work, cgt_wall a, cgt_wall b, cgt_corner *room)
{
    cgt_wall best = {room, 0};
    climb climbing = {.walls = {a, b}, .to = a.corners[0].temperature};
    do {
        enter_stretch(work, &climbing, climbing.to);
        bool second = cgt_num_compare(work, climbing.now[0].stop, climbing.now[1].stop) < 0;
        cgt_corner ahead = climbing.now[second];
        cgt_corner behind = climbing.now[!second];
        append(&best, ahead);
        if (ahead.slants && !behind.slants) {
            cgt_num lead = cgt_num_subtract(work, ahead.stop, behind.stop);
            behind.temperature = cgt_num_add(work, climbing.from, lead);
            if (in_stretch(work, &climbing, behind.temperature))
                append(&best, behind);
        }
    } while (!climbing.endless && !cgt_step(work));
    return best;
}

/* Where the scaffolds first meet. They end by slanting towards each other, so they do. */
static cgt_mast meeting(cgt_work *work, cgt_wall left, cgt_wall right)
{
    climb climbing = {.walls = {left, right}, .to = left.corners[0].temperature};
    do {
        enter_stretch(work, &climbing, climbing.to);
        cgt_num gap = cgt_num_add(work, climbing.now[CGT_LEFT].stop, climbing.now[CGT_RIGHT].stop);
        int speed = climbing.now[CGT_LEFT].slants + climbing.now[CGT_RIGHT].slants;
        if (speed == 0 && gap != CGT_NUM_ZERO)
            continue;
        cgt_num temperature =
            cgt_num_add(work, climbing.from, speed == 2 ? cgt_num_half(work, gap) : gap);
        if (in_stretch(work, &climbing, temperature))
            return (cgt_mast){temperature, stop_at(work, climbing.now[CGT_LEFT], temperature)};
    } while (!climbing.endless && !cgt_step(work));
    return (cgt_mast){0};
}

static cgt_corner *reserve(cgt_work *work, cgt_wall_buffer *buffer, size_t count)
{
    if (count > buffer->capacity) {
        buffer->capacity = MAX(2 * count, 32);
        buffer->corners = cgt_scratch(work, buffer->capacity, sizeof *buffer->corners);
    }
    return cgt_failed(work) ? NULL : buffer->corners;
}

/* What the player gets by moving to the option and paying the tax: the opponent's wall there. */
static cgt_wall taxed(cgt_work *work, view option, cgt_player player, cgt_wall_buffer *buffer)
{
    cgt_wall reply = option.walls->walls[option.negated ? player : cgt_opponent(player)];
    cgt_corner *corners = reserve(work, buffer, reply.count);
    cgt_num shift = cgt_num_for(player, option.shift);
    for (size_t i = 0; corners && i < reply.count; i++) {
        cgt_corner corner = reply.corners[i];
        cgt_num loss = cgt_num_add(work, corner.stop, corner.temperature);
        corners[i] =
            (cgt_corner){corner.temperature, cgt_num_subtract(work, shift, loss), !corner.slants};
    }
    return (cgt_wall){corners, corners ? reply.count : 0};
}

static view view_of(cgt_work *work, cgt_thermography *thermography, cgt_game game);

static void swap_buffers(cgt_wall_buffer *a, cgt_wall_buffer *b)
{
    cgt_wall_buffer held = *a;
    *a = *b;
    *b = held;
}

/* The best taxed option at each temperature, with room for one more corner. */
static cgt_wall scaffold(cgt_work *work, cgt_thermography *thermography, cgt_game game,
                         cgt_player player)
{
    cgt_games options = cgt_game_options(work, game, player);
    view *views = cgt_scratch(work, options.count, sizeof *views);
    for (size_t i = 0; views && i < options.count; i++)
        views[i] = view_of(work, thermography, options.games[i]);
    if (!views || cgt_failed(work))
        return (cgt_wall){0};

    cgt_wall_buffer *buffers = thermography->buffers;
    cgt_wall best = taxed(work, views[0], player, &buffers[0]);
    for (size_t i = 1; i < options.count; i++) {
        cgt_wall next = taxed(work, views[i], player, &buffers[1]);
        cgt_corner *room = reserve(work, &buffers[2], 2 * (best.count + next.count));
        if (!room || !best.corners || !next.corners)
            return (cgt_wall){0};
        best = outermost(work, best, next, room);
        swap_buffers(&buffers[0], &buffers[2]);
    }
    cgt_corner *kept = cgt_scratch(work, best.count + 1, sizeof *kept);
    if (!kept || !best.corners)
        return (cgt_wall){0};
    return (cgt_wall){memcpy(kept, best.corners, best.count * sizeof *kept), best.count};
}

static const cgt_walls *find_walls(cgt_work *work, cgt_thermography *thermography, cgt_game game)
{
    cgt_walls *walls = cgt_recall_record(&thermography->known, game);
    if (walls || cgt_descend(work))
        return walls;
    cgt_wall left = scaffold(work, thermography, game, CGT_LEFT);
    cgt_wall right = cgt_game_equal(game, cgt_game_negate(game))
                         ? left
                         : scaffold(work, thermography, game, CGT_RIGHT);
    walls = cgt_scratch(work, 1, sizeof *walls);
    if (!walls || !left.corners || !right.corners || cgt_failed(work))
        return NULL;
    *walls = (cgt_walls){{left, right}, meeting(work, left, right)};

    cgt_num temperature = walls->mast.temperature;
    bool shared = left.corners == right.corners;
    for (cgt_player player = CGT_LEFT; player <= (shared ? CGT_LEFT : CGT_RIGHT); player++) {
        cgt_wall *wall = &walls->walls[player];
        while (wall->count > 0 &&
               cgt_num_compare(work, wall->corners[wall->count - 1].temperature, temperature) > 0)
            wall->count--;
        append(wall, (cgt_corner){temperature, cgt_num_for(player, walls->mast.mean), false});
    }
    if (shared)
        walls->walls[CGT_RIGHT] = walls->walls[CGT_LEFT];
    cgt_remember_record(work, &thermography->known, game, walls);
    return walls;
}

static const cgt_corner foot_at_zero = {CGT_NUM_ZERO, CGT_NUM_ZERO, false};
static const cgt_corner foot_at_minus_one = {MINUS_ONE, CGT_NUM_ZERO, false};

/* Nothing writes to the walls of an option. */
static const cgt_walls mast_from_zero = {
    .walls = {{(cgt_corner *)&foot_at_zero, 1}, {(cgt_corner *)&foot_at_zero, 1}},
};
static const cgt_walls mast_from_minus_one = {
    .walls = {{(cgt_corner *)&foot_at_minus_one, 1}, {(cgt_corner *)&foot_at_minus_one, 1}},
};

static view view_of(cgt_work *work, cgt_thermography *thermography, cgt_game game)
{
    if (!thermography->below_zero) {
        if (cgt_game_is_numberish(work, game))
            return (view){&mast_from_zero, false, game.shift};
        return (view){find_walls(work, thermography, cgt_class_game(game)),
                      cgt_is_class_negated(game), game.shift};
    }
    if (cgt_game_is_integer(work, game))
        return (view){&mast_from_minus_one, false, game.shift};
    /* Past two, more ups or a larger nimber add no option that reaches further out. */
    cgt_number_up_star parts;
    if (cgt_game_as_number_up_star(work, game, &parts))
        game = cgt_game_number_up_star(work, parts.number, CLAMP(parts.ups, -2, 2),
                                       MIN(parts.nimber, 2));
    return (view){find_walls(work, thermography, game), false, CGT_NUM_ZERO};
}

cgt_mast cgt_thermography_mast(cgt_work *work, cgt_thermography *thermography, cgt_game game)
{
    if (cgt_game_is_number(game))
        return (cgt_mast){cgt_num_from_fraction(work, -1, cgt_num_exponent(work, game.shift)),
                          game.shift};
    if (cgt_game_is_numberish(work, game))
        return (cgt_mast){CGT_NUM_ZERO, game.shift};
    view seen = view_of(work, thermography, game);
    if (!seen.walls)
        return (cgt_mast){0};
    cgt_num mean = cgt_num_for(seen.negated ? CGT_RIGHT : CGT_LEFT, seen.walls->mast.mean);
    return (cgt_mast){seen.walls->mast.temperature, cgt_num_add(work, mean, seen.shift)};
}

const cgt_walls *cgt_thermography_walls(cgt_work *work, cgt_thermography *thermography,
                                        cgt_game game)
{
    if (!cgt_game_is_integer(work, game))
        return view_of(work, thermography, game).walls;
    cgt_walls *walls = cgt_scratch(work, 1, sizeof *walls);
    cgt_corner *feet = cgt_scratch(work, 2, sizeof *feet);
    if (!walls || !feet)
        return NULL;
    walls->mast = (cgt_mast){MINUS_ONE, game.shift};
    for (cgt_player player = CGT_LEFT; player <= CGT_RIGHT; player++) {
        feet[player] = (cgt_corner){MINUS_ONE, cgt_num_for(player, game.shift), false};
        walls->walls[player] = (cgt_wall){&feet[player], 1};
    }
    return walls;
}

void cgt_thermography_clear(cgt_work *work, cgt_thermography *thermography)
{
    cgt_map_clear(work, &thermography->known);
}
