// Questions about the machine, and small requests of it, whose answers differ between systems.
#pragma once

#include <stdbool.h>
#include <stddef.h>

// Whether a window could be opened.
bool system_has_display(void);

// The languages that the user reads, best first, such as "pt:de_DE.UTF-8".
const char *system_languages(void);

int system_core_count(void);

// Up to 256 bytes that nobody can predict.
void system_random(void *bytes, size_t size);

// For a program that runs for long: large blocks of memory go back to the system when freed.
void system_return_freed_memory(void);

// From now on the calling thread runs when the others leave it time, where the system allows that.
void system_give_way(void);
