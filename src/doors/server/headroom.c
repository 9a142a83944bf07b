#include "server/headroom.h"

#include "base/memory.h"

#include <jansson.h>
#include <poll.h>
#include <stdatomic.h>
#include <stdlib.h>

// It is never written to, so it takes address space but no real memory.
enum { RESERVE_BYTES = 16 * 1024 * 1024 };
enum { RETRY_MS = 10, MAX_RETRIES = 1000 };

static _Atomic(void *) held;

static bool rescue(int failures) {
    void *block = atomic_exchange(&held, NULL);
    // If another request has had the reserve, it will soon finish and give it back.
    if (!block)
        poll(NULL, 0, RETRY_MS);
    free(block);
    return failures < MAX_RETRIES;
}

static void *allocate_for_json(size_t size) {
    return allocate(size, 1);
}

void headroom_start(void) {
    held = malloc(RESERVE_BYTES);
    memory_set_rescue(rescue);
    json_set_alloc_funcs(allocate_for_json, free);
}

static bool hold_reserve(void) {
    if (held)
        return true;
    void *block = malloc(RESERVE_BYTES);
    if (!block)
        return false;
    free(atomic_exchange(&held, block));
    return true;
}

static bool could_allocate(size_t bytes) {
    // Without `volatile`, a compiler may leave out the call and assume success.
    void *volatile trial = malloc(bytes);
    bool could = trial != NULL;
    free(trial);
    return could;
}

bool headroom_allows(size_t bytes) {
    return hold_reserve() && (bytes == 0 || could_allocate(bytes));
}
