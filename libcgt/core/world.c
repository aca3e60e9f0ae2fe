#include "core/world.h"

void cgt_world_init(cgt_world *world)
{
    pthread_mutex_init(&world->lock, NULL);
    pthread_cond_init(&world->changed, NULL);
}

void cgt_world_destroy(cgt_world *world)
{
    pthread_mutex_destroy(&world->lock);
    pthread_cond_destroy(&world->changed);
}

static void wait_until_running(cgt_world *world)
{
    while (world->state != CGT_WORLD_RUNNING)
        pthread_cond_wait(&world->changed, &world->lock);
}

uint64_t cgt_world_enter(cgt_world *world)
{
    pthread_mutex_lock(&world->lock);
    wait_until_running(world);
    world->inside++;
    uint64_t clearings = world->clearings;
    pthread_mutex_unlock(&world->lock);
    return clearings;
}

void cgt_world_leave(cgt_world *world)
{
    pthread_mutex_lock(&world->lock);
    world->inside--;
    if (world->state != CGT_WORLD_RUNNING)
        pthread_cond_broadcast(&world->changed);
    pthread_mutex_unlock(&world->lock);
}

static void park(cgt_world *world)
{
    world->parked++;
    pthread_cond_broadcast(&world->changed);
    while (world->state == CGT_WORLD_PAUSING)
        pthread_cond_wait(&world->changed, &world->lock);
    world->parked--;
}

void cgt_world_park(cgt_world *world)
{
    pthread_mutex_lock(&world->lock);
    park(world);
    pthread_mutex_unlock(&world->lock);
}

bool cgt_world_pause(cgt_world *world)
{
    pthread_mutex_lock(&world->lock);
    bool first = world->state == CGT_WORLD_RUNNING;
    if (first) {
        world->state = CGT_WORLD_PAUSING;
        while (world->parked + 1 < world->inside)
            pthread_cond_wait(&world->changed, &world->lock);
    } else {
        park(world);
    }
    pthread_mutex_unlock(&world->lock);
    return first;
}

bool cgt_world_clear(cgt_world *world, uint64_t clearings_seen)
{
    pthread_mutex_lock(&world->lock);
    wait_until_running(world);
    bool needed = world->clearings <= clearings_seen;
    if (needed) {
        world->state = CGT_WORLD_CLEARING;
        while (world->inside > 0)
            pthread_cond_wait(&world->changed, &world->lock);
        world->clearings++;
    }
    pthread_mutex_unlock(&world->lock);
    return needed;
}

void cgt_world_resume(cgt_world *world)
{
    pthread_mutex_lock(&world->lock);
    world->state = CGT_WORLD_RUNNING;
    pthread_cond_broadcast(&world->changed);
    pthread_mutex_unlock(&world->lock);
}
