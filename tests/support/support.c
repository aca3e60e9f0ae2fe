#include "support/support.h"

#include <string.h>

cgt_context *test_context;

void assert_status_at(cgt_status got, cgt_status wanted, const char *words, const char *call,
                      const char *file, int line)
{
    /* Check logs every passing assertion, which is too slow for the random tests. */
    const char *message = cgt_context_message(test_context);
    if (got != wanted || !strstr(message, words))
        ck_abort_msg("%s:%d: %s gave %s (\"%s\"), not %s (\"%s\")", file, line, call,
                     cgt_status_name(got), message, cgt_status_name(wanted), words);
}

char *test_data_path(const char *name)
{
    const char *folder = g_getenv("CGT_TEST_DATA");
    return g_build_filename(folder ? folder : "tests/data", name, NULL);
}

GPtrArray *test_data_rows(const char *name)
{
    g_autofree char *path = test_data_path(name);
    g_autofree char *text = NULL;
    ck_assert_msg(g_file_get_contents(path, &text, NULL, NULL), "cannot read %s", path);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    GPtrArray *rows = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
    for (char **line = lines; *line; line++)
        if (**line && **line != '#')
            g_ptr_array_add(rows, g_strsplit(*line, "\t", -1));
    ck_assert_uint_gt(rows->len, 1);
    g_ptr_array_remove_index(rows, 0);
    return rows;
}
