#include "eval/lines.h"

#include <locale.h>
#include <stdio.h>
#include <unistd.h>

#ifdef HAVE_LIBEDIT
#include <histedit.h>
#endif

#define PROMPT "cgt> "
#define HISTORY_LINES 1000

struct eval_lines {
    size_t longest;
    bool typed;
#ifdef HAVE_LIBEDIT
    EditLine *editor;
    History *history;
#endif
};

static eval_line_status read_plainly(eval_lines *lines, GString *line)
{
    if (lines->typed)
        (void)fputs(PROMPT, stderr);
    bool too_long = false;
    int byte;
    while ((byte = getchar_unlocked()) != EOF && byte != '\n' && !cli_interrupted()) {
        too_long |= line->len == lines->longest;
        if (!too_long)
            g_string_append_c(line, (char)byte);
    }
    if (cli_interrupted()) {
        clearerr(stdin);
        return EVAL_LINE_INTERRUPTED;
    }
    if (ferror(stdin))
        return EVAL_LINE_FAILED;
    if (too_long)
        return EVAL_LINE_TOO_LONG;
    return byte == EOF && line->len == 0 ? EVAL_LINE_END : EVAL_LINE_READ;
}

#ifdef HAVE_LIBEDIT

static char *prompt(G_GNUC_UNUSED EditLine *editor)
{
    static char text[] = PROMPT;
    return text;
}

static void start_editor(eval_lines *lines)
{
    /* The editor decodes typed arrows and signs by the locale. */
    (void)setlocale(LC_CTYPE, "");
    lines->history = history_init();
    lines->editor = lines->history ? el_init("cgt", stdin, stderr, stderr) : NULL;
    if (!lines->editor)
        return;
    HistEvent event;
    history(lines->history, &event, H_SETSIZE, HISTORY_LINES);
    history(lines->history, &event, H_SETUNIQUE, 1);
    el_set(lines->editor, EL_EDITOR, "emacs");
    el_set(lines->editor, EL_PROMPT, prompt);
    el_set(lines->editor, EL_HIST, history, lines->history);
    /* Its own handlers would pass each signal on to the whole process group. */
    el_set(lines->editor, EL_SIGNAL, 0);
    el_source(lines->editor, NULL);
}

static eval_line_status read_edited(eval_lines *lines, GString *line)
{
    int count;
    el_resize(lines->editor);
    const char *typed = el_gets(lines->editor, &count);
    if (cli_interrupted())
        return EVAL_LINE_INTERRUPTED;
    if (!typed)
        return count < 0 ? EVAL_LINE_FAILED : EVAL_LINE_END;
    g_string_append_len(line, typed, (gssize)strcspn(typed, "\n"));
    HistEvent event;
    if (line->len > 0)
        history(lines->history, &event, H_ENTER, line->str);
    return EVAL_LINE_READ;
}

#endif

eval_lines *eval_lines_new(size_t longest)
{
    eval_lines *lines = g_new0(eval_lines, 1);
    lines->longest = longest;
    lines->typed = isatty(STDIN_FILENO) && isatty(STDERR_FILENO);
#ifdef HAVE_LIBEDIT
    if (lines->typed)
        start_editor(lines);
#endif
    return lines;
}

void eval_lines_free(eval_lines *lines)
{
#ifdef HAVE_LIBEDIT
    g_clear_pointer(&lines->editor, el_end);
    g_clear_pointer(&lines->history, history_end);
#endif
    g_free(lines);
}

bool eval_lines_are_typed(const eval_lines *lines)
{
    return lines->typed;
}

eval_line_status eval_lines_next(eval_lines *lines, GString *line)
{
    g_string_truncate(line, 0);
#ifdef HAVE_LIBEDIT
    if (lines->editor)
        return read_edited(lines, line);
#endif
    return read_plainly(lines, line);
}
