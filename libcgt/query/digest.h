/* 64-bit FNV-1a. Users store these digests, so the function must never change. */
#ifndef CGT_QUERY_DIGEST_H
#define CGT_QUERY_DIGEST_H

#include <stdint.h>

#define CGT_EMPTY_DIGEST 0xcbf29ce484222325U

static inline uint64_t cgt_digest_byte(uint64_t digest, uint8_t byte)
{
    return (digest ^ byte) * 0x100000001b3U;
}

static inline uint64_t cgt_digest_line(uint64_t digest, const char *line)
{
    for (; *line; line++)
        digest = cgt_digest_byte(digest, (uint8_t)*line);
    return cgt_digest_byte(digest, '\n');
}

static inline uint64_t cgt_digest_number(uint64_t digest, uint64_t number)
{
    for (; number >= 0x80; number >>= 7)
        digest = cgt_digest_byte(digest, (uint8_t)(number | 0x80));
    return cgt_digest_byte(digest, (uint8_t)number);
}

#endif
