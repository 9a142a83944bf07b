#include "base/memory.h"

#include "base/language.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

static void (*before_exit)(void);
static MemoryRescue *try_rescue;

void memory_before_exit(void (*tidy_up)(void)) {
    before_exit = tidy_up;
}

void memory_set_rescue(MemoryRescue *rescue) {
    try_rescue = rescue;
}

void memory_exhausted(void) {
    if (before_exit)
        before_exit();
    fprintf(stderr, "snake: %s\n", tr("out of memory; close other programs, or raise `ulimit -v`"));
    fflush(stderr);
    // Not exit(), whose handlers may need memory or pull it from under other threads.
    _Exit(EXIT_FAILURE);
}

static void rescue_or_exit(int failures) {
    if (!try_rescue || !try_rescue(failures))
        memory_exhausted();
}

void *allocate(size_t count, size_t size) {
    void *memory;
    for (int failures = 0; !(memory = calloc(MAX(count, 1), size)); failures++)
        rescue_or_exit(failures);
    return memory;
}

void *reserve(void *array, size_t *capacity, size_t needed, size_t size) {
    if (needed <= *capacity)
        return array;
    if (needed > SIZE_MAX / 2 / size)
        memory_exhausted();
    size_t room = MAX(needed, 2 * *capacity);
    void *moved;
    for (int failures = 0; !(moved = realloc(array, room * size)); failures++)
        rescue_or_exit(failures);
    *capacity = room;
    return moved;
}
