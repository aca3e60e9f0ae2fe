/* What the fuzzers of values share. */
#ifndef CGT_TESTS_FUZZ_ROUND_TRIP_H
#define CGT_TESTS_FUZZ_ROUND_TRIP_H

#include <cgt/cgt.h>

/* Its limits are tight, because a few bytes can ask for an enormous sum. */
cgt_context *fuzz_context_new(void);

/* Requires a failure's message to be text that gives a column, unless a limit was hit. */
void require_clear_message(cgt_context *context, cgt_status status);

/* Requires every notation of the value to read back as it. */
void require_round_trips(cgt_context *context, cgt_value *value);

#endif
