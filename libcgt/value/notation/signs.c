#include "value/notation/signs.h"

#include <glib.h>

#define ASCII_SIGNS                                                                                \
    .minus = "-", .plus_minus = "+-", .star = "*", .arrow = {"^", "v"},                            \
    .double_arrow = {"^^", "vv"}, .tiny = {"Tiny", "Miny"}, .bar = "|", .after_bars = "",          \
    .braces = {"{", "}"}, .fraction = {"", ""}, .over = "/", .power = {"<", ">"},                  \
    .power_sum = {"[", "]"}, .subscript = {"(", ")"}

static const cgt_signs plain = {ASCII_SIGNS, .between_terms = "", .abbreviates = true};

static const cgt_signs cgsuite = {ASCII_SIGNS, .between_terms = "+"};

static const cgt_signs unicode = {
    .minus = "−",
    .plus_minus = "±",
    .star = "∗",
    .arrow = {"↑", "↓"},
    .double_arrow = {"⇑", "⇓"},
    .tiny = {"⧾", "⧿"},
    .bar = "|",
    .after_bars = "",
    .between_terms = "",
    .braces = {"{", "}"},
    .fraction = {"", ""},
    .over = "/",
    .power_sum = {"[", "]"},
    .subscript = {"(", ")"},
    .small_digits = true,
    .abbreviates = true,
};

/* Braces keep TeX from spacing a star, an arrow or a plus-minus as an operator. */
static const cgt_signs latex = {
    .minus = "-",
    .plus_minus = "{\\pm}",
    .star = "{\\ast}",
    .arrow = {"{\\uparrow}", "{\\downarrow}"},
    .double_arrow = {"{\\Uparrow}", "{\\Downarrow}"},
    .tiny = {"\\mathbf{+}", "\\mathbf{-}"},
    .bar = "\\mid",
    .after_bars = " ",
    .between_terms = "",
    .braces = {"\\{", "\\}"},
    .fraction = {"\\frac{", "}"},
    .over = "}{",
    .power = {"^{", "}"},
    .power_sum = {"^{[", "]}"},
    .subscript = {"_{", "}"},
    .abbreviates = true,
};

const cgt_signs *cgt_signs_of(cgt_notation notation)
{
    static const cgt_signs *const rows[] = {&plain, &unicode, &latex, &cgsuite, &plain};
    return rows[notation];
}

const char *cgt_notation_name(cgt_notation notation)
{
    static const char *const names[] = {"plain", "unicode", "latex", "cgsuite", "shared"};
    return (unsigned)notation < G_N_ELEMENTS(names) ? names[notation] : NULL;
}

const char *cgt_superscript_digit(int digit)
{
    static const char *const digits[] = {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
    return digits[digit];
}

const char *cgt_subscript_digit(int digit)
{
    static const char *const digits[] = {"₀", "₁", "₂", "₃", "₄", "₅", "₆", "₇", "₈", "₉"};
    return digits[digit];
}
