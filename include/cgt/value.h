/**
 * @file
 * Short games in canonical form: making them, adding and comparing them, and taking them apart.
 *
 * Values are immutable and interned: two values of one context are equal games exactly when they
 * are the same pointer. A call refuses values of two contexts; cgt_value_copy() takes one across.
 * Numbers are values too, so a stop, a mean or a temperature is a ::cgt_value.
 */
#ifndef CGT_VALUE_H
#define CGT_VALUE_H

#include <cgt/base.h>

CGT_BEGIN_DECLS

/** The first of these classes that holds a value. */
typedef enum cgt_kind {
    CGT_KIND_NUMBER = 0,         /**< A dyadic rational, 0 included. */
    CGT_KIND_NIMBER = 1,         /**< `*n`. */
    CGT_KIND_NUMBER_UP_STAR = 2, /**< A number plus a multiple of up plus a nimber. */
    CGT_KIND_SWITCH = 3,         /**< `{x|y}` for numbers x > y. */
    CGT_KIND_OTHER = 4,          /**< Any other game. */
} cgt_kind;

/** How one game stands to another. Games are only partly ordered. */
typedef enum cgt_relation {
    CGT_RELATION_EQUAL = 0,    /**< Their difference is won by the second player. */
    CGT_RELATION_GREATER = 1,  /**< By Left. */
    CGT_RELATION_LESS = 2,     /**< By Right. */
    CGT_RELATION_CONFUSED = 3, /**< By the first player. */
} cgt_relation;

/**
 * Makes the number @p numerator / 2 ^ @p exponent, which need not be in lowest terms.
 * @since 0.1
 */
CGT_API cgt_status cgt_value_new_number(cgt_context *context, int64_t numerator, uint64_t exponent,
                                        cgt_value **value);

/**
 * Makes a number whose numerator may pass 64 bits.
 * @param context     The context.
 * @param numerator   Hexadecimal digits, after a minus sign if it is negative.
 * @param exponent    The denominator is 2 to this power.
 * @param[out] value  A new reference.
 * @retval CGT_ERROR_LIMIT  The numerator or the denominator has more than 2^20 bits.
 * @since 0.1
 */
CGT_API cgt_status cgt_value_new_big_number(cgt_context *context, const char *numerator,
                                            uint64_t exponent, cgt_value **value);

/**
 * Makes @p ups times up, plus the nimber of size @p nimber. With no ups, that is a plain nimber.
 * @retval CGT_ERROR_LIMIT  Either is 2^31 or more in size.
 * @since 0.1
 */
CGT_API cgt_status cgt_value_new_up_star(cgt_context *context, int64_t ups, uint64_t nimber,
                                         cgt_value **value);

/**
 * Makes the canonical form of the game with these options.
 * @param context      The context.
 * @param left         Left's options; may be NULL where there are none.
 * @param left_count   Their number.
 * @param right        Right's options, likewise.
 * @param right_count  Their number.
 * @param[out] value   A new reference.
 * @since 0.1
 */
CGT_API cgt_status cgt_value_new_from_options(cgt_context *context, cgt_value *const *left,
                                              uint64_t left_count, cgt_value *const *right,
                                              uint64_t right_count, cgt_value **value);

/**
 * Takes a reference, and returns @p value.
 * @since 0.1
 */
CGT_API cgt_value *cgt_value_ref(cgt_value *value);

/**
 * Drops a reference. NULL is fine.
 * @since 0.1
 */
CGT_API void cgt_value_unref(cgt_value *value);

/**
 * Makes the same game in another context. The caller must have both contexts to itself.
 * @param value      The game.
 * @param context    Where to make it. A failure's message goes there.
 * @param[out] copy  A new reference.
 * @since 0.1
 */
CGT_API cgt_status cgt_value_copy(cgt_value *value, cgt_context *context, cgt_value **copy);

/**
 * Gives the disjunctive sum of two games, as a new reference.
 * @since 0.1
 */
CGT_API cgt_status cgt_value_add(cgt_value *value, cgt_value *other, cgt_value **sum);

/**
 * Gives @p value minus @p other, as a new reference.
 * @since 0.1
 */
CGT_API cgt_status cgt_value_subtract(cgt_value *value, cgt_value *other, cgt_value **difference);

/**
 * Gives the game with the players' roles swapped, as a new reference.
 * @since 0.1
 */
CGT_API cgt_status cgt_value_negate(cgt_value *value, cgt_value **negative);

/**
 * Tells how @p value stands to @p other.
 * @since 0.1
 */
CGT_API cgt_status cgt_value_compare(cgt_value *value, cgt_value *other, cgt_relation *relation);

/**
 * Gives "equal", "greater", "less" or "confused"; NULL for any other number.
 * @since 0.1
 */
CGT_API const char *cgt_relation_name(cgt_relation relation);

/**
 * Tells who wins @p value.
 * @since 0.1
 */
CGT_API cgt_status cgt_value_outcome(cgt_value *value, cgt_outcome *outcome);

/**
 * Gives the number at which play stops when @p player moves first, as a new reference.
 * @since 0.1
 */
CGT_API cgt_status cgt_value_stop(cgt_value *value, cgt_player player, cgt_value **stop);

/**
 * Gives the narrowest class of @p value.
 * @since 0.1
 */
CGT_API cgt_status cgt_value_kind(cgt_value *value, cgt_kind *kind);

/**
 * Gives a number as @p numerator / 2 ^ @p exponent, in lowest terms.
 * @retval CGT_ERROR_UNDEFINED  @p value is not a number.
 * @retval CGT_ERROR_LIMIT      The numerator passes 64 bits: use cgt_value_big_number_parts().
 * @since 0.1
 */
CGT_API cgt_status cgt_value_number_parts(cgt_value *value, int64_t *numerator, uint64_t *exponent);

/**
 * Gives a number of any size in lowest terms, as cgt_value_new_big_number() takes it.
 * @param value           The number.
 * @param[out] numerator  Hexadecimal; pass it to cgt_string_free().
 * @param[out] exponent   The denominator is 2 to this power.
 * @retval CGT_ERROR_UNDEFINED  @p value is not a number.
 * @since 0.1
 */
CGT_API cgt_status cgt_value_big_number_parts(cgt_value *value, char **numerator,
                                              uint64_t *exponent);

/**
 * Splits a number, a nimber or a number-up-star into its three parts.
 * @param value        The game.
 * @param[out] number  A new reference.
 * @param[out] ups     Negative for downs.
 * @param[out] nimber  The size of the nimber, or 0.
 * @retval CGT_ERROR_UNDEFINED  @p value is of another kind.
 * @since 0.1
 */
CGT_API cgt_status cgt_value_number_up_star_parts(cgt_value *value, cgt_value **number,
                                                  int64_t *ups, uint64_t *nimber);

/**
 * Lists the canonical options of @p player, simplest first, in an order set by the value alone.
 * @param value         The game.
 * @param player        Whose options.
 * @param[out] options  Receives new references to the first @p capacity options, and NULL in any
 *                      further room; NULL is fine if that is 0.
 * @param capacity      The room in @p options.
 * @param[out] count    The number of all the options.
 * @retval CGT_ERROR_LIMIT  There are more than 65,535, as for a larger nimber, and @p capacity is
 *                          not 0.
 * @since 0.1
 */
CGT_API cgt_status cgt_value_options(cgt_value *value, cgt_player player, cgt_value **options,
                                     uint64_t capacity, uint64_t *count);

/**
 * Gives a hash that equal games share in every context and every run of one release.
 * @since 0.1
 */
CGT_API cgt_status cgt_value_hash(cgt_value *value, uint64_t *hash);

CGT_END_DECLS

#endif
