/* Ctrl-C, SIGTERM and closed pipes. */
#include <signal.h>
#include <stdatomic.h>

#include "cli.h"

static _Atomic(cgt_context *) context_to_cancel;
static atomic_bool interrupted;
static atomic_bool terminated;
static atomic_bool pipe_closed;

static void on_signal(int number)
{
    if (number == SIGPIPE) {
        pipe_closed = true;
        return;
    }
    if (number == SIGTERM)
        terminated = true;
    interrupted = true;
    cgt_context_cancel(
        context_to_cancel); // NOLINT(bugprone-signal-handler,cert-sig30-c): it is safe
}

void cli_catch_signals(cgt_context *context)
{
    context_to_cancel = context;
    struct sigaction action = {.sa_handler = on_signal};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    sigaction(SIGPIPE, &action, NULL);
    /* A file size limit then shows as a failed write, as a full disk does. */
    action.sa_handler = SIG_IGN;
    sigaction(SIGXFSZ, &action, NULL);
}

bool cli_interrupted(void)
{
    return interrupted;
}

bool cli_pipe_closed(void)
{
    return pipe_closed;
}

bool cli_forget_interrupt(cli *app)
{
    interrupted = false;
    cgt_context_clear_cancel(app->context);
    if (!terminated)
        return true;
    on_signal(SIGTERM);
    return false;
}
