/**
 * @file
 * Tables of a family over one or two parameters, and their periods.
 *
 * A table says what to solve, a sweep made from it solves that, and cgt_table_add_record() keeps
 * one key of each record as a cell. The first parameter counts the rows and the second the columns.
 */
#ifndef CGT_TABLE_H
#define CGT_TABLE_H

#include <cgt/record.h>

CGT_BEGIN_DECLS

/** A family of positions with ranges for its parameters, and a cell for each member. */
typedef struct cgt_table cgt_table;

/**
 * Makes a table without parameters.
 *
 * In a template, braces hold a sum of whole multiples of the parameters: `{n}`, `{2n+1}`, `{m-n}`.
 *
 * @param context     The context.
 * @param ruleset     A template such as `connected-pr:{r}`.
 * @param graph       A template such as `grid:{m}x{n}`.
 * @param[out] table  A new reference.
 * @since 0.1
 */
CGT_API cgt_status cgt_table_new(cgt_context *context, const char *ruleset, const char *graph,
                                 cgt_table **table);

/**
 * Takes a reference, and returns @p table.
 * @since 0.1
 */
CGT_API cgt_table *cgt_table_ref(cgt_table *table);

/**
 * Drops a reference. NULL is fine.
 * @since 0.1
 */
CGT_API void cgt_table_unref(cgt_table *table);

/**
 * Adds the first or the second parameter, before any sweep is made from the table.
 * @param table  The table.
 * @param name   Up to 15 ASCII letters, and no key of a record.
 * @param first  The first value.
 * @param last   No value is greater; at most 2^62.
 * @param step   At least 1.
 * @since 0.1
 */
CGT_API cgt_status cgt_table_add_parameter(cgt_table *table, const char *name, uint64_t first,
                                           uint64_t last, uint64_t step);

/**
 * Puts a ruleset, such as one from a builder, in place of the template for the ruleset, before any
 * sweep is made from the table. The table keeps a reference.
 * @since 0.1
 */
CGT_API cgt_status cgt_table_set_ruleset(cgt_table *table, cgt_ruleset *ruleset);

/**
 * Chooses what the cells hold, before any is added.
 *
 * Without this they hold `grundy`, or else `value`, or else `outcome`, as the first record allows.
 *
 * @param table  The table.
 * @param key    A key of a record, or an expression of keys as in cgt_sweep_set_top(). The
 *               first cgt_table_add_record() checks it.
 * @since 0.1
 */
CGT_API cgt_status cgt_table_set_key(cgt_table *table, const char *key);

/**
 * Gives what the cells hold; NULL before that is settled. Borrowed.
 * @since 0.1
 */
CGT_API const char *cgt_table_key(cgt_table *table);

/**
 * Gives the number of parameters.
 * @since 0.1
 */
CGT_API uint64_t cgt_table_parameter_count(cgt_table *table);

/**
 * Gives the name of parameter 0 or 1, or NULL where there is none. Borrowed.
 * @since 0.1
 */
CGT_API const char *cgt_table_parameter_name(cgt_table *table, uint64_t parameter);

/**
 * Gives the values of a parameter: first, first + step, and so on, @p count of them.
 * @since 0.1
 */
CGT_API cgt_status cgt_table_parameter_range(cgt_table *table, uint64_t parameter, uint64_t *first,
                                             uint64_t *step, uint64_t *count);

/**
 * Fills the cell of a record from a sweep of this table. A record that failed leaves it empty.
 * The records may come from several sweeps, in any order and more than once.
 * @retval CGT_ERROR_LIMIT  Working out the cell passed a limit. It stays as it was.
 * @since 0.1
 */
CGT_API cgt_status cgt_table_add_record(cgt_table *table, cgt_record *record);

/**
 * Gives a cell as a number or a game.
 * @param table       The table.
 * @param row         From 0.
 * @param column      From 0; 0 with one parameter.
 * @param[out] value  A new reference.
 * @retval CGT_ERROR_UNDEFINED  The cell is empty, or holds text such as an outcome.
 * @since 0.1
 */
CGT_API cgt_status cgt_table_cell_value(cgt_table *table, uint64_t row, uint64_t column,
                                        cgt_value **value);

/**
 * Gives a cell that holds text, such as an outcome's letter; NULL for any other. Borrowed.
 * @since 0.1
 */
CGT_API const char *cgt_table_cell_text(cgt_table *table, uint64_t row, uint64_t column);

/**
 * Prints the cells: a matrix for two parameters, and two columns for one.
 * @param table        The table.
 * @param printer      Gives the format, which may not be `json`, and the way to print values.
 * @param[out] text    Borrowed until the printer's next call.
 * @param[out] length  Its length in bytes; may be NULL.
 * @since 0.1
 */
CGT_API cgt_status cgt_table_print(cgt_table *table, cgt_printer *printer, const char **text,
                                   uint64_t *length);

/**
 * Writes an OEIS b-file: a line `n a(n)` for each cell from the first filled one up to a gap.
 * @param table      A table of integers, with one parameter whose step is 1.
 * @param[out] text  For cgt_string_free().
 * @retval CGT_ERROR_UNDEFINED  The table is of another kind.
 * @since 0.1
 */
CGT_API cgt_status cgt_table_write_b_file(cgt_table *table, char **text);

/**
 * Looks for a period along one parameter n: cell(n + period) = cell(n) + saltus for all n from
 * @p start with n + period up to @p end, whatever the other parameter is.
 *
 * This is an observation, never a proof. It takes the largest filled rectangle at the first filled
 * cell, and the rule of cgt_find_period(). Only numbers can have a saltus other than 0.
 *
 * @param table           The table.
 * @param parameter       0 or 1.
 * @param[out] preperiod  How many of the parameter's values in that rectangle precede @p start.
 * @param[out] start      The first value of the parameter in the periodic part.
 * @param[out] end        The last value of the parameter that was looked at.
 * @param[out] period     In units of the parameter, not of its step.
 * @param[out] saltus     A new reference.
 * @retval CGT_ERROR_UNDEFINED  The data are too few to show a period, or have none.
 * @since 0.1
 */
CGT_API cgt_status cgt_table_find_period(cgt_table *table, uint64_t parameter, uint64_t *preperiod,
                                         uint64_t *start, uint64_t *end, uint64_t *period,
                                         cgt_value **saltus);

/**
 * Looks for terms[i + period] = terms[i] + saltus for all i from @p preperiod, in linear time.
 *
 * The periodic part must cover half the terms and two whole periods, and predict four terms. Of
 * such rules this gives the one with the least preperiod + period, without a saltus if possible.
 *
 * @param context         The context.
 * @param terms           Each between -2^62 and 2^62, exclusive.
 * @param count           How many.
 * @param[out] preperiod  The number of terms before the periodic part.
 * @param[out] period     At least 1.
 * @param[out] saltus     What each period adds.
 * @retval CGT_ERROR_UNDEFINED  The terms are too few to show a period, or have none.
 * @since 0.1
 */
CGT_API cgt_status cgt_find_period(cgt_context *context, const int64_t *terms, uint64_t count,
                                   uint64_t *preperiod, uint64_t *period, int64_t *saltus);

CGT_END_DECLS

#endif
