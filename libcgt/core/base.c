#include <cgt/base.h>
#include <glib.h>

const char *cgt_version(void)
{
    return CGT_VERSION;
}

const char *cgt_status_name(cgt_status status)
{
    static const char *const names[] = {
        [CGT_OK] = "ok",
        [CGT_ERROR_INVALID_ARGUMENT] = "invalid argument",
        [CGT_ERROR_PARSE] = "parse error",
        [CGT_ERROR_ILLEGAL_MOVE] = "illegal move",
        [CGT_ERROR_UNDEFINED] = "undefined",
        [CGT_ERROR_LIMIT] = "limit",
        [CGT_ERROR_NO_MEMORY] = "no memory",
        [CGT_ERROR_INTERRUPTED] = "interrupted",
        [CGT_ERROR_IO] = "I/O error",
        [CGT_ERROR_CALLBACK] = "callback failed",
    };
    return (unsigned)status < G_N_ELEMENTS(names) ? names[status] : "unknown status";
}

const char *cgt_outcome_name(cgt_outcome outcome)
{
    static const char *const names[] = {"P", "L", "R", "N"};
    return (unsigned)outcome < G_N_ELEMENTS(names) ? names[outcome] : NULL;
}
