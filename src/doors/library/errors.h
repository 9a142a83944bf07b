// How the library's calls fail. Elsewhere a program that runs out of memory ends, but this one is
// not ours to end.
#pragma once

#include "base/text.h"

// Sets what snake_error() says, and returns `code`. It needs no memory.
PRINTF_LIKE(2) int refuse(int code, const char *format, ...);

// The same for a pointer that must not be NULL.
int refuse_null(const char *name);

// Returns what `work` does, or SNAKE_ERROR_MEMORY as soon as it cannot allocate. Whatever it then
// held only in local variables is lost, so it should hand each thing to its owner at once.
int guard_memory(int (*work)(void *context), void *context);
