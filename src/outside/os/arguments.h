// The one reader of command lines: getopt_long(), in any letter case, with errors in our words.
// It uses getopt's globals, so only one command line can be read at a time.
#pragma once

#include "base/text.h"

#include <getopt.h>

enum { MAX_FLAGS = 40 };

typedef struct {
    const char *name;  // without the dashes; the one called "help" is also -h
    const char *value; // what the help calls its value, or NULL if it takes none
    bool is_optional;  // the value may be left out; as a word of its own it begins with a digit
} Flag;

typedef struct {
    char **words;
    int word_count;
    const char *command;
    bool only_operands;
    const Flag *flags[MAX_FLAGS];
    int flag_count;
    struct option options[MAX_FLAGS + 1];
} Arguments;

// Starts reading at words[1]. The list ends with NULL, and flags in it are put in lower case.
// `command` is for errors: "snake sim". NULL is for `serve` and `submit`, which were released
// accepting the start of a flag for the whole, and values that begin with "--".
void arguments_open(Arguments *arguments, char **words, const char *command);

// Accepts a flag, which must outlive the reading. `id` is from 0 up.
void arguments_allow(Arguments *arguments, int id, const Flag *flag);

enum { ARGUMENTS_END = -1, ARGUMENT_WRONG = -2, ARGUMENT_OPERAND = -3 };

// Returns the next flag's id, or one of the above. Sets `value` to the flag's value, the
// operand, or NULL.
int arguments_next(Arguments *arguments, const char **value, Error *error);

// Prints the error as one line, and returns `status`.
int complain(int status, const Error *error);
