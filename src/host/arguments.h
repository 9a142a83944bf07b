// getopt_long() with errors in our words, for the programs that `snake` starts.
#pragma once

#include "formats/text.h"

#include <getopt.h>

enum { ARGUMENTS_END = -1, ARGUMENT_WRONG = -2, ARGUMENT_HELP = -3 };

// Ends a list of options.
#define LAST_OPTIONS                                                                               \
    {"help", no_argument, NULL, 'h'}, {                                                            \
        0                                                                                          \
    }

// Returns the next option's index in `options`, or one of the above. `optarg` is its
// value, and at the end the operands are those from `optind`.
int next_argument(int count, char **arguments, const struct option *options, Error *error);

// Prints the error as one line, and returns `status`.
int complain(int status, const Error *error);
