// Allocation that cannot fail. Every input has a stated limit, so running out of
// memory is not something that a caller could mend: the program says so, and ends.
#pragma once

#include <stdbool.h>
#include <stddef.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define CLAMP(value, low, high) MAX(low, MIN(value, high))

// Zeroed room for `count` elements. Release it with free().
void *allocate(size_t count, size_t size);

// Returns `array`, moved if need be so that it holds `needed` elements.
void *reserve(void *array, size_t *capacity, size_t needed, size_t size);

// Says that memory has run out, and exits with status 1. Call it when a library reports that.
_Noreturn void memory_exhausted(void);

// Sets what memory_exhausted() does first, such as giving back the terminal, or NULL.
void memory_before_exit(void (*tidy_up)(void));

// Called when an allocation has failed, with how often that one failed before.
// Returns true if it is worth another try.
typedef bool MemoryRescue(int failures);

// For a program that has memory to give back. Set it before starting any thread.
void memory_set_rescue(MemoryRescue *rescue);
