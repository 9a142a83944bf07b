// Paths, and where the player's files are.
#pragma once

#include "base/text.h"

typedef struct {
    char text[4096];
} Path;

// What the system writes between folders. It understands '/' as well.
extern const char path_separator;

// Sets the path, whose old text may be an argument, with the system's separator for each '/'.
// Fails if it does not fit.
PRINTF_LIKE(3) bool path_format(Path *path, Error *error, const char *format, ...);

// The same file from any folder. It stays as it is if the current folder is unknown.
bool path_absolute(Path *absolute, const char *path, Error *error);

// All before the last name, or ".".
Path path_folder(const char *path);

// The last name.
const char *path_name(const char *path);

// As a person would write it, with ~ for the home folder.
Path path_for_people(const char *path);

// Both fail if there is no home folder.
bool config_path(Path *path, Error *error);
bool data_path(Path *path, const char *name, Error *error);

// The folder for files that the player asks for: Downloads if there is one, or else the home
// folder.
bool downloads_path(Path *path, Error *error);
