#include "progress.h"

#include <stdio.h>
#include <sys/ioctl.h>
#include <unistd.h>

#define TERMINAL_INTERVAL 0.25
#define LONGEST_LOG_INTERVAL 60.0

static struct {
    bool wanted;
    bool on_terminal;
    bool visible;
    int64_t start;
    double next;
} progress;

void cli_progress_start(const cli *app)
{
    progress.on_terminal = isatty(STDERR_FILENO);
    progress.wanted = progress.on_terminal || cli_has(app, "progress");
    progress.start = g_get_monotonic_time();
    progress.next = cli_has(app, "progress") ? 0 : 1;
}

double cli_progress_seconds(void)
{
    return (double)(g_get_monotonic_time() - progress.start) / G_USEC_PER_SEC;
}

bool cli_progress_due(void)
{
    return progress.wanted && cli_progress_seconds() >= progress.next;
}

char *cli_format_duration(double seconds)
{
    if (seconds < 120)
        return g_strdup_printf("%.0f s", seconds);
    return seconds < 7200 ? g_strdup_printf("%.0f min", seconds / 60)
                          : g_strdup_printf("%.1f h", seconds / 3600);
}

/* A line that wrapped could not be cleared. */
static int terminal_room(void)
{
    struct winsize size;
    return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col ? size.ws_col - 1 : 79;
}

void cli_progress_show(const cli *app, const char *text)
{
    double seconds = cli_progress_seconds();
    g_autofree char *elapsed = cli_format_duration(seconds);
    g_autofree char *line =
        g_strdup_printf("%s%s%" G_GUINT64_FORMAT " positions, %" G_GUINT64_FORMAT " MiB, %s", text,
                        *text ? "; " : "", cgt_context_positions_searched(app->context),
                        cgt_context_memory_used(app->context) >> 20, elapsed);
    if (progress.on_terminal) {
        (void)fprintf(stderr, "\r%.*s\033[K", terminal_room(), line);
        progress.visible = true;
        progress.next = seconds + TERMINAL_INTERVAL;
    } else {
        (void)fprintf(stderr, "%s\n", line);
        progress.next = seconds + CLAMP(seconds / 10, 1, LONGEST_LOG_INTERVAL);
    }
}

void cli_progress_hide(void)
{
    if (progress.visible)
        (void)fputs("\r\033[K", stderr);
    progress.visible = false;
}
