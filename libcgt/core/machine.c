#include "core/machine.h"

#include <glib.h>
#include <sched.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

static uint64_t limit_in_file(const char *folder, const char *group, const char *name)
{
    g_autofree char *path = g_build_filename(folder, group, name, NULL);
    g_autofree char *text = NULL;
    if (!g_file_get_contents(path, &text, NULL, NULL) || !g_ascii_isdigit(text[0]))
        return UINT64_MAX;
    return g_ascii_strtoull(text, NULL, 10);
}

/* Slurm and systemd set the limit on an ancestor of the process's own group. */
static uint64_t tightest_limit(const char *folder, char *group, const char *name)
{
    uint64_t least = UINT64_MAX;
    for (char *end = group + strlen(group); end; end = strrchr(group, '/')) {
        *end = '\0';
        uint64_t limit = limit_in_file(folder, group, name);
        least = MIN(least, limit);
    }
    return least;
}

uint64_t cgt_cgroup_memory(const char *membership_file, const char *mount_point)
{
    g_autofree char *text = NULL;
    uint64_t least = UINT64_MAX;
    if (!g_file_get_contents(membership_file, &text, NULL, NULL))
        return least;
    g_autofree char *version_1 = g_build_filename(mount_point, "memory", NULL);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **line = lines; *line; line++) {
        g_auto(GStrv) fields = g_strsplit(*line, ":", 3);
        uint64_t limit = UINT64_MAX;
        if (g_strv_length(fields) < 3)
            continue;
        if (!*fields[1])
            limit = tightest_limit(mount_point, fields[2], "memory.max");
        else if (strstr(fields[1], "memory"))
            limit = tightest_limit(version_1, fields[2], "memory.limit_in_bytes");
        least = MIN(least, limit);
    }
    return least;
}

uint64_t cgt_machine_memory(void)
{
    uint64_t physical = (uint64_t)sysconf(_SC_PHYS_PAGES) * (uint64_t)sysconf(_SC_PAGESIZE);
    uint64_t cgroup = cgt_cgroup_memory("/proc/self/cgroup", "/sys/fs/cgroup");
    uint64_t least = MIN(physical, cgroup);
    struct rlimit address_space;
    if (getrlimit(RLIMIT_AS, &address_space) == 0)
        least = MIN(least, address_space.rlim_cur);
    return least;
}

unsigned cgt_machine_cores(void)
{
#ifdef __linux__
    /* GLib before 2.80 ignores the affinity mask, by which a batch system hands out cores. */
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return (unsigned)CPU_COUNT(&allowed);
#endif
    return g_get_num_processors();
}

unsigned cgt_machine_current_core(void)
{
#ifdef __linux__
    int core = sched_getcpu();
    return core > 0 ? (unsigned)core : 0;
#else
    return 0;
#endif
}

void cgt_machine_spread(unsigned from_core, unsigned steps)
{
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) != 0)
        return;
    unsigned core = from_core;
    for (steps %= (unsigned)CPU_COUNT(&allowed); steps > 0; steps -= CPU_ISSET(core, &allowed) != 0)
        core = (core + 1) % CPU_SETSIZE;
    cpu_set_t chosen;
    CPU_ZERO(&chosen);
    CPU_SET(core, &chosen);
    if (sched_setaffinity(0, sizeof chosen, &chosen) == 0)
        sched_setaffinity(0, sizeof allowed, &allowed);
#else
    (void)from_core;
    (void)steps;
#endif
}
