#include "graph/names.h"

#include <string.h>

#include "core/hash.h"
#include "core/memory.h"

#define EXCERPT_CHARACTERS 48

struct cgt_name_slot {
    uint32_t hash;
    uint32_t index_plus_one; /* 0 where empty */
};

static uint32_t hash_of(const char *name, size_t length)
{
    uint64_t hash = length;
    for (size_t i = 0; i < length; i++)
        hash = (hash ^ (uint8_t)name[i]) * 0x100000001b3U;
    return (uint32_t)cgt_mix(hash);
}

static size_t length_at(const cgt_names *names, uint32_t index)
{
    size_t end = index + 1 < names->count ? names->offsets[index + 1] : names->length;
    return end - names->offsets[index] - 1;
}

bool cgt_names_find(const cgt_names *names, const char *name, size_t length, uint32_t *index)
{
    if (names->count == 0)
        return false;
    uint32_t hash = hash_of(name, length);
    size_t mask = names->slot_count - 1;
    for (size_t at = hash & mask; names->slots[at].index_plus_one; at = (at + 1) & mask) {
        uint32_t found = names->slots[at].index_plus_one - 1;
        if (names->slots[at].hash == hash && length_at(names, found) == length &&
            memcmp(cgt_names_at(names, found), name, length) == 0) {
            *index = found;
            return true;
        }
    }
    return false;
}

static bool find_normalised(const cgt_names *names, const char *name, size_t length,
                            GNormalizeMode mode, uint32_t *index)
{
    g_autofree char *normal = g_utf8_normalize(name, (gssize)length, mode);
    return normal && cgt_names_find(names, normal, strlen(normal), index);
}

bool cgt_names_find_equivalent(const cgt_names *names, const char *name, size_t length,
                               uint32_t *index)
{
    if (cgt_names_find(names, name, length, index))
        return true;
    if (length > CGT_MAX_NAME || cgt_is_ascii(name, length) ||
        !g_utf8_validate_len(name, length, NULL))
        return false;
    return find_normalised(names, name, length, G_NORMALIZE_NFC, index) ||
           find_normalised(names, name, length, G_NORMALIZE_NFD, index);
}

static void place(struct cgt_name_slot *slots, size_t count, struct cgt_name_slot slot)
{
    size_t at = slot.hash & (count - 1);
    while (slots[at].index_plus_one)
        at = (at + 1) & (count - 1);
    slots[at] = slot;
}

static bool make_slot_free(cgt_context *context, cgt_names *names)
{
    if (2 * (size_t)names->count < names->slot_count)
        return true;
    size_t count = MAX(16, 2 * names->slot_count);
    struct cgt_name_slot *slots = cgt_alloc(context, count, sizeof *slots);
    if (!slots)
        return false;
    for (size_t i = 0; i < names->slot_count; i++)
        if (names->slots[i].index_plus_one)
            place(slots, count, names->slots[i]);
    cgt_free(context, names->slots);
    names->slots = slots;
    names->slot_count = count;
    return true;
}

cgt_status cgt_names_add(cgt_context *context, cgt_names *names, const char *name, size_t length)
{
    if (!make_slot_free(context, names) ||
        !cgt_grow(context, &names->bytes, &names->capacity, names->length + length + 1, 1) ||
        !cgt_grow(context, &names->offsets, &names->offset_capacity, (size_t)names->count + 1,
                  sizeof *names->offsets))
        return cgt_failure(context);
    memcpy(names->bytes + names->length, name, length);
    names->bytes[names->length + length] = '\0';
    names->offsets[names->count++] = names->length;
    names->length += length + 1;
    place(names->slots, names->slot_count,
          (struct cgt_name_slot){hash_of(name, length), names->count});
    return CGT_OK;
}

void cgt_names_clear(cgt_context *context, cgt_names *names)
{
    cgt_free(context, names->bytes);
    cgt_free(context, names->offsets);
    cgt_free(context, names->slots);
    *names = (cgt_names){0};
}

bool cgt_is_ascii(const char *text, size_t length)
{
    for (size_t i = 0; i < length; i++)
        if ((uint8_t)text[i] >= 0x80)
            return false;
    return true;
}

bool cgt_parse_count(const char *text, size_t length, uint64_t *number)
{
    int64_t sum = 0;
    for (size_t i = 0; i < length; i++)
        if (!g_ascii_isdigit(text[i]) || __builtin_mul_overflow(sum, 10, &sum) ||
            __builtin_add_overflow(sum, text[i] - '0', &sum))
            return false;
    *number = (uint64_t)sum;
    return length > 0;
}

bool cgt_parse_numeral(const char *text, size_t length, uint64_t *number)
{
    return (length < 2 || text[0] != '0') && cgt_parse_count(text, length, number);
}

cgt_excerpt cgt_excerpt_of(const char *text, size_t length)
{
    cgt_excerpt excerpt = {{0}};
    char *out = excerpt.text;
    size_t at = 0;
    for (int shown = 0; at < length && shown < EXCERPT_CHARACTERS; shown++) {
        gunichar character = g_utf8_get_char_validated(text + at, (gssize)(length - at));
        bool valid = character <= 0x10ffff;
        out += g_unichar_to_utf8(valid && !g_unichar_iscntrl(character) ? character : '?', out);
        at += valid ? (size_t)g_unichar_to_utf8(character, NULL) : 1;
    }
    if (at < length)
        g_strlcpy(out, "...", sizeof "...");
    return excerpt;
}
