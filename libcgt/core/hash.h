/* Hashing for tables, and 128-bit fingerprints for keys too long to keep. */
#ifndef CGT_CORE_HASH_H
#define CGT_CORE_HASH_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t a;
    uint64_t b;
} cgt_key;

/* A bijection in which every bit moves every other: the finaliser of SplitMix64. */
static inline uint64_t cgt_mix(uint64_t x)
{
    x = (x ^ x >> 30) * 0xbf58476d1ce4e5b9U;
    x = (x ^ x >> 27) * 0x94d049bb133111ebU;
    return x ^ x >> 31;
}

static inline uint64_t cgt_folded_product(uint64_t x, uint64_t y)
{
    unsigned __int128 product = (unsigned __int128)x * y;
    return (uint64_t)product ^ (uint64_t)(product >> 64);
}

/* Only to choose a slot: the slot verifies the key. */
static inline uint64_t cgt_key_hash(cgt_key key)
{
    return cgt_folded_product(cgt_folded_product(key.a ^ 0x9e3779b97f4a7c15U, 0xd1342543de82ef95U) +
                                  key.b,
                              0xaf251af3b0f025b5U);
}

static inline bool cgt_key_equal(cgt_key x, cgt_key y)
{
    return x.a == y.a && x.b == y.b;
}

/* Adds a word to a fingerprint. For a given word this permutes all 128 bits, so two inputs collide
 * only by chance. Start from a constant that no other kind of key uses, and add lengths too. */
static inline cgt_key cgt_key_add(cgt_key key, uint64_t word)
{
    uint64_t a = cgt_mix(key.a ^ word);
    uint64_t b = cgt_mix(key.b + word + 0x9e3779b97f4a7c15U) + a;
    return (cgt_key){b, a + (b << 29 | b >> 35)};
}

#endif
