/* What the machine allows this process. */
#ifndef CGT_CORE_MACHINE_H
#define CGT_CORE_MACHINE_H

#include <stdint.h>

/* The least of the physical memory, the cgroup's limit and the limit on address space. */
uint64_t cgt_machine_memory(void);

unsigned cgt_machine_cores(void);

/* The core that the calling thread is on, or 0. */
unsigned cgt_machine_current_core(void);

/* Moves the calling thread to the core that many allowed ones after the given one, and leaves it
 * free to move again. Some kernels keep new threads on their parent's core for a second or more. */
void cgt_machine_spread(unsigned from_core, unsigned steps);

/* The tightest limit on the cgroups that a /proc/PID/cgroup file lists, or on their ancestors. */
uint64_t cgt_cgroup_memory(const char *membership_file, const char *mount_point);

#endif
