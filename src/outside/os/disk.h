// What files.c needs of each system. A function that fails sets errno.
#pragma once

#include "os/paths.h"

enum { LOCK_PATIENCE_MS = 2000 }; // bounded, since the holder may have been stopped

// As open(), for bytes that pass unchanged, through a descriptor that no child inherits.
int disk_open(const char *path, int flags, int mode);

bool disk_sync(int fd);

// In place of any file that has the name.
bool disk_rename(const char *from, const char *to);

bool disk_make_folder(const char *path);

// Gives an open file the permissions of the one at `path`, if there is one.
void disk_copy_mode(const char *path, int fd);

// Leads to the file that a symbolic link names.
bool disk_follow_links(Path *path);

// A device, a pipe, or where our own output goes: it is written to, and never replaced.
bool disk_is_stream(const char *path);

// Returns an errno, or 0.
int disk_write_stream(const char *path, const char *bytes, size_t size);
