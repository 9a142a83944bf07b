#include "os/system.h"

#include <stdlib.h>
#include <sys/random.h>
#include <sys/resource.h>
#include <unistd.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

static bool has_variable(const char *name) {
    const char *value = getenv(name);
    return value && *value;
}

bool system_has_display(void) {
#ifdef __APPLE__
    return !has_variable("SSH_CONNECTION");
#else
    return has_variable("DISPLAY") || has_variable("WAYLAND_DISPLAY");
#endif
}

int system_core_count(void) {
    return (int)sysconf(_SC_NPROCESSORS_ONLN);
}

void system_random(void *bytes, size_t size) {
    if (getentropy(bytes, size) != 0)
        abort(); // nothing weaker would do
}

void system_return_freed_memory(void) {
    // Left to itself, glibc keeps what a long replay needed, and does so for each thread.
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 1024 * 1024);
    mallopt(M_TRIM_THRESHOLD, 2 * 1024 * 1024);
#endif
}

void system_give_way(void) {
    // Elsewhere this would lower the whole process.
#ifdef __linux__
    enum { LOWEST_PRIORITY = 19 };
    setpriority(PRIO_PROCESS, 0, LOWEST_PRIORITY);
#endif
}
