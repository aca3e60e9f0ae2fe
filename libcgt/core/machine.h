/* What the machine allows this process. */
#ifndef CGT_CORE_MACHINE_H
#define CGT_CORE_MACHINE_H

#include <stdint.h>

/* The least of the physical memory, the cgroup's limit and the limit on address space. */
uint64_t cgt_machine_memory(void);

unsigned cgt_machine_cores(void);

/* The tightest limit on the cgroups that a /proc/PID/cgroup file lists, or on their ancestors. */
uint64_t cgt_cgroup_memory(const char *membership_file, const char *mount_point);

#endif
