// Bounds the memory that the bodies of requests take. Bytes count as they arrive, not as they
// are promised, so a client that promises many and sends few keeps nobody out. Thread-safe.
#pragma once

#include "server/messages.h"

#include <stdatomic.h>

// A body of up to this size is always taken.
enum { SMALL_BODY_BYTES = 64 * 1024 };

typedef struct {
    atomic_size_t held; // by all bodies, beyond the first SMALL_BODY_BYTES of each
} Bodies;

// The refusal of a body of this size. Its status is 0 if the size is within the limit.
HttpResponse bodies_check_size(unsigned long long size);

// Adds a piece to a body and returns a status of 0, or drops the body and returns a refusal.
HttpResponse bodies_add(Bodies *bodies, Text *body, const char *bytes, size_t size);

// Frees a body, and leaves it empty.
void bodies_drop(Bodies *bodies, Text *body);
