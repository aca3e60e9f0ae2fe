/**
 * @file
 * Expressions over games: notation, names, functions, comparisons and solved positions.
 *
 * An expression is parsed once and may be evaluated many times, with other values bound to its
 * names. `temperature > max_degree and outcome == "N"` is one, and so is
 * `g = solve("snort", "path:5"); cool(g + *, 1)`.
 */
#ifndef CGT_CALCULATOR_H
#define CGT_CALCULATOR_H

#include <cgt/base.h>
#include <cgt/notation.h>
#include <cgt/solver.h>

CGT_BEGIN_DECLS

/** Parsed text. Immutable. */
typedef struct cgt_expression cgt_expression;
/** Evaluates expressions, and keeps what their names stand for. */
typedef struct cgt_calculator cgt_calculator;
/** What an expression comes to. Immutable. */
typedef struct cgt_answer cgt_answer;

/** What an answer is. */
typedef enum cgt_answer_kind {
    CGT_ANSWER_VALUE = 0, /**< A game. */
    CGT_ANSWER_TRUTH = 1, /**< True or false. */
    CGT_ANSWER_TEXT = 2,  /**< Text, such as an outcome's letter or "confused". */
    CGT_ANSWER_LIST = 3,  /**< A list of answers, such as a game's options. */
} cgt_answer_kind;

/**
 * Parses @p text into a new reference. It checks functions and their numbers of arguments.
 * @retval CGT_ERROR_PARSE  The text is malformed; the message gives the column.
 * @retval CGT_ERROR_LIMIT  It nests too deeply, or a number or nimber in it is too large.
 * @since 0.1
 */
CGT_API cgt_status cgt_expression_parse(cgt_context *context, const char *text,
                                        cgt_expression **expression);

/**
 * Takes a reference, and returns @p expression.
 * @since 0.1
 */
CGT_API cgt_expression *cgt_expression_ref(cgt_expression *expression);

/**
 * Drops a reference. NULL is fine.
 * @since 0.1
 */
CGT_API void cgt_expression_unref(cgt_expression *expression);

/**
 * Gives the number of distinct names that @p expression reads before it binds them.
 * @since 0.1
 */
CGT_API uint64_t cgt_expression_name_count(cgt_expression *expression);

/**
 * Gives one of those names, in order of first use, or NULL for a bad index.
 * @since 0.1
 */
CGT_API const char *cgt_expression_name(cgt_expression *expression, uint64_t index);

/**
 * Makes a calculator with no names bound, as a new reference.
 * @since 0.1
 */
CGT_API cgt_status cgt_calculator_new(cgt_context *context, cgt_calculator **calculator);

/**
 * Takes a reference, and returns @p calculator.
 * @since 0.1
 */
CGT_API cgt_calculator *cgt_calculator_ref(cgt_calculator *calculator);

/**
 * Drops a reference. NULL is fine.
 * @since 0.1
 */
CGT_API void cgt_calculator_unref(cgt_calculator *calculator);

/**
 * Sets the options that `solve` uses, and keeps a reference to them. NULL means the defaults.
 * @since 0.1
 */
CGT_API cgt_status cgt_calculator_set_solver_options(cgt_calculator *calculator,
                                                     cgt_solver_options *options);

/**
 * Makes @p name stand for a game. A function's name may be bound too, and the function stays.
 * @retval CGT_ERROR_INVALID_ARGUMENT  No expression could use that name, as with `v` or `and`.
 * @since 0.1
 */
CGT_API cgt_status cgt_calculator_bind_value(cgt_calculator *calculator, const char *name,
                                             cgt_value *value);

/**
 * Makes @p name stand for a copy of @p text.
 * @retval CGT_ERROR_INVALID_ARGUMENT  No expression could use that name.
 * @since 0.1
 */
CGT_API cgt_status cgt_calculator_bind_text(cgt_calculator *calculator, const char *name,
                                            const char *text);

/**
 * Makes @p name stand for nothing, whether or not it was bound.
 * @since 0.1
 */
CGT_API cgt_status cgt_calculator_unbind(cgt_calculator *calculator, const char *name);

/**
 * Evaluates @p expression. The names that it binds stay bound, also if a later part of it fails.
 * @param calculator   The calculator.
 * @param expression   Of the same context.
 * @param[out] answer  A new reference.
 * @retval CGT_ERROR_UNDEFINED  A name is not bound, or an argument is outside a function's domain.
 * @since 0.1
 */
CGT_API cgt_status cgt_calculator_evaluate(cgt_calculator *calculator, cgt_expression *expression,
                                           cgt_answer **answer);

/**
 * Takes a reference, and returns @p answer.
 * @since 0.1
 */
CGT_API cgt_answer *cgt_answer_ref(cgt_answer *answer);

/**
 * Drops a reference. NULL is fine.
 * @since 0.1
 */
CGT_API void cgt_answer_unref(cgt_answer *answer);

/**
 * Tells what @p answer is.
 * @since 0.1
 */
CGT_API cgt_answer_kind cgt_answer_kind_of(cgt_answer *answer);

/**
 * Gives the game that @p answer is, as a new reference.
 * @retval CGT_ERROR_UNDEFINED  It is of another kind.
 * @since 0.1
 */
CGT_API cgt_status cgt_answer_value(cgt_answer *answer, cgt_value **value);

/**
 * Gives the truth that @p answer is.
 * @retval CGT_ERROR_UNDEFINED  It is of another kind.
 * @since 0.1
 */
CGT_API cgt_status cgt_answer_truth(cgt_answer *answer, bool *truth);

/**
 * Gives the text that @p answer is, or NULL where it is of another kind.
 * @since 0.1
 */
CGT_API const char *cgt_answer_text(cgt_answer *answer);

/**
 * Gives the length of the list that @p answer is, or 0 where it is of another kind.
 * @since 0.1
 */
CGT_API uint64_t cgt_answer_item_count(cgt_answer *answer);

/**
 * Gives an item of a list, as a new reference.
 * @since 0.1
 */
CGT_API cgt_status cgt_answer_item(cgt_answer *answer, uint64_t index, cgt_answer **item);

/**
 * Gives a remark for people, or NULL: the winning move in a sum of nimbers, or that a comparison
 * is false because the games are confused.
 * @since 0.1
 */
CGT_API const char *cgt_answer_note(cgt_answer *answer);

/**
 * Writes an answer of any kind on one line, on the terms of cgt_value_format().
 * @since 0.1
 */
CGT_API cgt_status cgt_answer_format(cgt_answer *answer, cgt_notation notation, uint64_t max_length,
                                     char **text);

CGT_END_DECLS

#endif
