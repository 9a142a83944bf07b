// Allocation that cannot fail. Every input has a stated limit, so running out
// of memory is not something that a caller could mend: the process aborts.
#pragma once

#include <stddef.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define CLAMP(value, low, high) MAX(low, MIN(value, high))

// Zeroed room for `count` elements. Release it with free().
void *allocate(size_t count, size_t size);

// Returns `array`, moved if need be so that it holds `needed` elements.
void *reserve(void *array, size_t *capacity, size_t needed, size_t size);
