/**
 * @file
 * Temperature, mean and thermograph, all exact.
 */
#ifndef CGT_THERMOGRAPH_H
#define CGT_THERMOGRAPH_H

#include <cgt/base.h>

CGT_BEGIN_DECLS

/**
 * Gives the temperature of @p value, as a new reference to a number.
 *
 * An integer has temperature -1, and m / 2^k for odd m has -1 / 2^k.
 * @since 0.1
 */
CGT_API cgt_status cgt_value_temperature(cgt_value *value, cgt_value **temperature);

/**
 * Gives the mean of @p value, as a new reference to a number.
 * @since 0.1
 */
CGT_API cgt_status cgt_value_mean(cgt_value *value, cgt_value **mean);

/**
 * Makes the thermograph of @p value, from temperature -1 up, as a new reference.
 * @since 0.1
 */
CGT_API cgt_status cgt_thermograph_new(cgt_value *value, cgt_thermograph **thermograph);

/**
 * Takes a reference, and returns @p thermograph.
 * @since 0.1
 */
CGT_API cgt_thermograph *cgt_thermograph_ref(cgt_thermograph *thermograph);

/**
 * Drops a reference. NULL is fine.
 * @since 0.1
 */
CGT_API void cgt_thermograph_unref(cgt_thermograph *thermograph);

/**
 * Gives the game whose thermograph this is, as a new reference.
 * @since 0.1
 */
CGT_API cgt_status cgt_thermograph_value(cgt_thermograph *thermograph, cgt_value **value);

/**
 * Gives the number of breakpoints on the wall of @p player: at least 1, or 0 for a bad argument.
 * @since 0.1
 */
CGT_API uint64_t cgt_thermograph_point_count(cgt_thermograph *thermograph, cgt_player player);

/**
 * Gives a breakpoint of a wall.
 *
 * The points rise in temperature, and the wall is straight between them. The first is at -1. The
 * last, which both walls share, is the foot of the mast: the game's temperature and its mean.
 *
 * @param thermograph       The thermograph.
 * @param player            Whose wall.
 * @param index             From 0.
 * @param[out] temperature  A new reference to a number.
 * @param[out] stop         A new reference to a number: where the wall is at that temperature.
 * @since 0.1
 */
CGT_API cgt_status cgt_thermograph_point(cgt_thermograph *thermograph, cgt_player player,
                                         uint64_t index, cgt_value **temperature, cgt_value **stop);

CGT_END_DECLS

#endif
