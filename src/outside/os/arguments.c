#include "os/arguments.h"

#include <assert.h>
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// getopt_long() returns an id plus this, which is clear of its own codes.
enum { FIRST_ID = 256 };

void arguments_open(Arguments *arguments, char **words, const char *command) {
    *arguments = (Arguments){.words = words, .command = command};
    while (words[arguments->word_count])
        arguments->word_count++;
    optind = 1;
    opterr = 0;
}

void arguments_allow(Arguments *arguments, int id, const Flag *flag) {
    assert(arguments->flag_count < MAX_FLAGS);
    // A value in a word of its own is taken by take_value(), which has more rules than getopt.
    arguments->options[arguments->flag_count] =
        (struct option){flag->name, optional_argument, NULL, FIRST_ID + id};
    arguments->flags[arguments->flag_count++] = flag;
}

static int refuse_flag(const Arguments *arguments, const char *word, Error *error) {
    char *names[MAX_FLAGS];
    for (int i = 0; i < arguments->flag_count; i++)
        names[i] = text_format("--%s", arguments->flags[i]->name);
    char *list = text_alternatives((const char *const *)names, arguments->flag_count);
    if (arguments->command)
        fail(error, "'%.40s' is not an option of %s; use %s", word, arguments->command, list);
    else
        fail(error, "'%.40s' is not an option here; use %s", word, list);
    free(list);
    for (int i = 0; i < arguments->flag_count; i++)
        free(names[i]);
    return ARGUMENT_WRONG;
}

static bool take_value(Arguments *arguments, const Flag *flag, const char **value, Error *error) {
    const char *next = arguments->words[optind];
    *value = optarg;
    if (!flag->value)
        return !optarg || fail(error, "--%s takes no value", flag->name);
    if (optarg || (flag->is_optional && !(next && isdigit((unsigned char)*next))))
        return true;
    if (!next && !arguments->command)
        return fail(error, "--%s needs a value", flag->name);
    if (!next || (arguments->command && text_starts_with(next, "--")))
        return fail(error, "--%s needs a value; use --%s %s", flag->name, flag->name, flag->value);
    *value = arguments->words[optind++];
    return true;
}

static int take_flag(Arguments *arguments, const char **value, Error *error) {
    static char help[] = "--help";
    char **word = &arguments->words[optind];
    if (strcmp(*word, "-h") == 0)
        *word = help;
    char as_typed[64];
    text_clean(as_typed, sizeof as_typed, *word);
    size_t length = strcspn(*word, "=");
    for (size_t i = 0; i < length; i++)
        if (isupper((unsigned char)(*word)[i]))
            (*word)[i] = (char)tolower((*word)[i]);

    int index = 0;
    int code =
        getopt_long(arguments->word_count, arguments->words, "+", arguments->options, &index);
    const Flag *flag = arguments->flags[index];
    if (code < FIRST_ID || (arguments->command && length != strlen("--") + strlen(flag->name)))
        return refuse_flag(arguments, as_typed, error);
    return take_value(arguments, flag, value, error) ? code - FIRST_ID : ARGUMENT_WRONG;
}

int arguments_next(Arguments *arguments, const char **value, Error *error) {
    *value = NULL;
    if (optind >= arguments->word_count)
        return ARGUMENTS_END;
    const char *word = arguments->words[optind];
    if (!arguments->only_operands && strcmp(word, "--") == 0) {
        arguments->only_operands = true;
        optind++;
        return arguments_next(arguments, value, error);
    }
    if (!arguments->only_operands && word[0] == '-' && word[1])
        return take_flag(arguments, value, error);
    *value = arguments->words[optind++];
    return ARGUMENT_OPERAND;
}

int complain(int status, const Error *error) {
    fprintf(stderr, "snake: %s\n", error->text);
    return status;
}
