/* The progress line on standard error. */
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include "cli.h"

/* Progress shows on a terminal, or with --progress. */
void cli_progress_start(const cli *app);

/* Whether it is time for cli_progress_show. */
bool cli_progress_due(void);

/* Shows the text, which may be empty, and then the context's positions, memory and time. */
void cli_progress_show(const cli *app, const char *text);

/* Clears the line, so that other text can go to the terminal. */
void cli_progress_hide(void);

double cli_progress_seconds(void);

/* As "42 s", "7 min" or "3.5 h"; release it with g_free. */
char *cli_format_duration(double seconds);

#endif
