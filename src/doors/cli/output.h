// What the commands print, and their exit statuses.
#pragma once

#include "base/text.h"

#include <jansson.h>

typedef enum { EXIT_OK, EXIT_FAILED, EXIT_USAGE } ExitStatus;

// Puts a line on standard error, unless the text is empty.
void warn(const Error *error);

// Warns, and returns the status.
ExitStatus report(ExitStatus status, const Error *error);

// Prints a line, flushes it and frees it.
bool print_line(char *line, Error *error);

// Prints a value on one line, and releases it.
void print_json(json_t *value);

// The status of a command that has printed all that it had to.
ExitStatus finish_output(void);
