/* Distinct names, numbered in the order of their arrival. Zeroed is empty. */
#ifndef CGT_GRAPH_NAMES_H
#define CGT_GRAPH_NAMES_H

#include "core/context.h"

#define CGT_MAX_NAME 4096

typedef struct cgt_names {
    char *bytes; /* each name with its terminator */
    size_t length;
    size_t capacity;
    size_t *offsets;
    size_t offset_capacity;
    uint32_t count;
    struct cgt_name_slot *slots;
    size_t slot_count;
} cgt_names;

static inline const char *cgt_names_at(const cgt_names *names, uint64_t index)
{
    return names->bytes + names->offsets[index];
}

bool cgt_names_find(const cgt_names *names, const char *name, size_t length, uint32_t *index);

/* The same, but an accent may be composed in one spelling and combining in the other. */
bool cgt_names_find_equivalent(const cgt_names *names, const char *name, size_t length,
                               uint32_t *index);

/* Adds a name that is not there yet. On failure the names stay as they were. */
cgt_status cgt_names_add(cgt_context *context, cgt_names *names, const char *name, size_t length);

void cgt_names_clear(cgt_context *context, cgt_names *names);

bool cgt_is_ascii(const char *text, size_t length);

/* Reads digits alone, below 2^63. */
bool cgt_parse_count(const char *text, size_t length, uint64_t *number);

/* The same without leading zeros, so that a number has just one name. */
bool cgt_parse_numeral(const char *text, size_t length, uint64_t *number);

/* The start of a user's text, fit to quote in a message. */
typedef struct {
    char text[200];
} cgt_excerpt;

cgt_excerpt cgt_excerpt_of(const char *text, size_t length);

#endif
