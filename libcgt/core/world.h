/* Lets threads share tables without locking them: whoever must move one stops the others first. */
#ifndef CGT_CORE_WORLD_H
#define CGT_CORE_WORLD_H

/* Not GMutex: ThreadSanitizer cannot see through its futexes. */
#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

typedef enum {
    CGT_WORLD_RUNNING,
    CGT_WORLD_PAUSING,  /* wait at the next poll: a table is about to move */
    CGT_WORLD_CLEARING, /* unwind and leave: values are about to move */
} cgt_world_state;

typedef struct {
    pthread_mutex_t lock;
    pthread_cond_t changed;
    _Atomic cgt_world_state state;
    unsigned inside;
    unsigned parked;
    /* Changes only while nobody is inside, so a key may use it to say which numbering of the
     * values it means. */
    uint64_t clearings;
} cgt_world;

void cgt_world_init(cgt_world *world);
void cgt_world_destroy(cgt_world *world);

/* Returns the number of clearings so far. */
uint64_t cgt_world_enter(cgt_world *world);
void cgt_world_leave(cgt_world *world);

/* From inside: waits out another thread's pause. */
void cgt_world_park(cgt_world *world);

/* From inside: stops all the others. False, with nothing to resume, if another asked first. */
bool cgt_world_pause(cgt_world *world);

/* From outside: waits until nobody is inside. False, with nothing to resume, if another thread has
 * done so since this one saw the given number of clearings; UINT64_MAX clears regardless. */
bool cgt_world_clear(cgt_world *world, uint64_t clearings_seen);

void cgt_world_resume(cgt_world *world);

#endif
