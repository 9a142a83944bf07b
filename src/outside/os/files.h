// Whole files, read within a limit and written so that a crash loses nothing.
// Errors name the file.
#pragma once

#include "os/paths.h"

// Whether it is certain that nothing is there, as against its being out of reach.
bool file_is_missing(const char *path);

// Appends all that is left to read, or stops soon after `limit` bytes. Returns an errno, or 0.
int read_all(int fd, size_t limit, Text *text);

// Returns an errno, or 0.
int write_all(int fd, const char *bytes, size_t size);

// Fills a zeroed `text`, which needs freeing only on success.
bool file_read(const char *path, size_t limit, Text *text, Error *error);

// Replaces a file in one step, keeping its mode and any symbolic link to it.
// True means that it is on the disk. A device or a pipe is simply written to.
bool file_write(const char *path, const char *bytes, size_t size, Error *error);

// The same, but only its owner can read a file that this makes. A failure may leave that empty.
bool file_write_private(const char *path, const char *bytes, size_t size, Error *error);

// Writes a new file called STEM ENDING, or STEM-2 ENDING and so on if that is taken.
bool file_create(const char *stem, const char *ending, const char *text, Path *path, Error *error);

// The same choice of name, for an empty file that holds the name until it is replaced.
bool file_reserve(const char *stem, const char *ending, Path *path, Error *error);

// It is no error if there is nothing to remove.
bool file_remove(const char *path, Error *error);

// Not a folder, a pipe or a device.
bool file_is_ordinary(const char *path);

// An ordinary file of no bytes.
bool file_is_empty(const char *path);

// Unix time, or 0 if it is not known.
int64_t file_written_at(const char *path);

// Calls `take` with the name of each ordinary file that is not hidden, in no order.
void folder_each_file(const char *folder, void (*take)(const char *name, void *context),
                      void *context);

// Gives a file another name, in place of any file that has it.
bool file_move(const char *from, const char *to, Error *error);

// Makes the folders that lead to a file.
bool make_folders_for(const char *path, Error *error);

// A new name is not on the disk until its folder is. Not every file system can do this.
void sync_folder_of(const char *path);

// Takes turns with other copies of the game over a file's folder, until the result is
// given to unlock_folder(). Where that cannot be done, it carries on without.
int lock_folder_of(const char *path);
void unlock_folder(int lock);
