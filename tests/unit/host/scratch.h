// Files for the host's tests.
#pragma once

// Moves into a new empty folder, which is also HOME, and is removed at exit.
void enter_scratch(void);

// Makes the folders too.
void put_file(const char *path, const char *text);

// The result lasts until the next call.
const char *get_file(const char *path);
