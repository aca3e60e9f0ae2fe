#include "value/notation/named.h"

#include "value/notation/signs.h"

/* Checking a power plus a larger nimber would cost more than its short name is worth. */
#define MAX_NAMED_NIMBER 63

static cgt_game nimber(cgt_work *work, uint32_t size)
{
    return cgt_game_number_up_star(work, CGT_NUM_ZERO, 0, size);
}

/* ^[n] = {^[n-1] | *} */
static cgt_game power_sum(cgt_work *work, uint32_t power)
{
    cgt_game sum = CGT_GAME_ZERO;
    for (uint32_t n = 1; n <= power && !cgt_step(work); n++)
        sum = cgt_game_pair(work, sum, nimber(work, 1));
    return sum;
}

static cgt_game for_left(cgt_work *work, cgt_named named)
{
    if (named.kind == CGT_NAMED_POWER_SUM)
        return power_sum(work, named.power);
    /* ^<n> = {0 | v[n-1]*} */
    cgt_game threat =
        named.kind == CGT_NAMED_POWER
            ? cgt_game_subtract(work, nimber(work, 1), power_sum(work, named.power - 1))
            : cgt_game_pair(work, CGT_GAME_ZERO, cgt_game_negate(named.subscript));
    return cgt_game_pair(work, CGT_GAME_ZERO, threat);
}

cgt_game cgt_named_game(cgt_work *work, cgt_named named)
{
    cgt_game game = cgt_game_for(named.favours, for_left(work, named));
    return cgt_game_add(work, game, nimber(work, named.nimber));
}

static bool only_option(cgt_work *work, cgt_game game, cgt_player player, cgt_game *option)
{
    if (cgt_game_is_number_up_star(work, game))
        return false;
    cgt_games options = cgt_game_options(work, game, player);
    if (options.count == 1)
        *option = options.games[0];
    return options.count == 1;
}

static bool left_has_only_zero(cgt_work *work, cgt_game game)
{
    cgt_game option;
    return only_option(work, game, CGT_LEFT, &option) && cgt_game_equal(option, CGT_GAME_ZERO);
}

static bool is_tiny(cgt_work *work, cgt_game game, cgt_named *named)
{
    cgt_game threat;
    cgt_game loss;
    if (!left_has_only_zero(work, game) || !only_option(work, game, CGT_RIGHT, &threat) ||
        !left_has_only_zero(work, threat) || !only_option(work, threat, CGT_RIGHT, &loss))
        return false;
    *named = (cgt_named){.kind = CGT_NAMED_TINY, .subscript = cgt_game_negate(loss)};
    return cgt_num_sign(cgt_game_stop(work, loss, CGT_LEFT)) < 0;
}

/* The only n and k for which the game can be ^[n]*k: there Right's one option is a nimber, and
 * Left's one option that is no nimber is ^[n-1]*k. */
static bool guess_power_sum(cgt_work *work, cgt_game game, cgt_named *named)
{
    cgt_number_up_star parts;
    uint32_t power = 1;
    for (; !cgt_game_as_number_up_star(work, game, &parts); power++) {
        cgt_game reply;
        if (power == CGT_MAX_POWER || cgt_step(work) ||
            !only_option(work, game, CGT_RIGHT, &reply) ||
            !cgt_game_as_number_up_star(work, reply, &parts) || parts.ups != 0 ||
            parts.number != CGT_NUM_ZERO)
            return false;
        cgt_games options = cgt_game_options(work, game, CGT_LEFT);
        if (options.count == 0 || options.count > 2)
            return false;
        game = options.games[options.count == 2 && cgt_game_is_number(options.games[0])];
    }
    *named = (cgt_named){.kind = CGT_NAMED_POWER_SUM, .power = power, .nimber = parts.nimber};
    return parts.number == CGT_NUM_ZERO && parts.ups == 1 && parts.nimber <= MAX_NAMED_NIMBER;
}

/* In ^<n>*k, Right's one option is v[n-1] plus the nimber k xor 1. */
static bool guess_power(cgt_work *work, cgt_game game, cgt_named *named)
{
    cgt_game reply;
    if (!only_option(work, game, CGT_RIGHT, &reply) ||
        !guess_power_sum(work, cgt_game_negate(reply), named))
        return false;
    *named = (cgt_named){
        .kind = CGT_NAMED_POWER,
        .power = named->power + 1,
        .nimber = named->nimber ^ 1,
    };
    return named->power <= CGT_MAX_POWER;
}

static bool is_named_for_left(cgt_work *work, cgt_game game, cgt_named *named)
{
    return is_tiny(work, game, named) ||
           (guess_power_sum(work, game, named) &&
            cgt_game_equal(game, cgt_named_game(work, *named))) ||
           (guess_power(work, game, named) && cgt_game_equal(game, cgt_named_game(work, *named)));
}

bool cgt_game_as_named(cgt_work *work, cgt_game game, cgt_named *named)
{
    if (!cgt_game_is_numberish(work, game))
        return false;
    cgt_scratch_mark mark = cgt_scratch_top(work);
    bool found = false;
    for (cgt_player player = CGT_LEFT; player <= CGT_RIGHT && !found; player++) {
        found = is_named_for_left(work, cgt_game_for(player, cgt_game_centred(game)), named);
        named->favours = player;
    }
    cgt_scratch_release(work, mark);
    return found;
}
