#include "host/arguments.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int next_argument(int count, char **arguments, const struct option *options, Error *error) {
    int index = 0;
    opterr = 0;
    int result = getopt_long(count, arguments, ":h", options, &index);
    if (result == 'h')
        return ARGUMENT_HELP;
    if (result <= 0)
        return result == 0 ? index : ARGUMENTS_END;
    char letter[] = {'-', (char)optopt, '\0'};
    const char *word = result == '?' && optopt ? letter : arguments[optind - 1];
    Text names = {0};
    for (const struct option *option = options; option->name; option++)
        text_add(&names, "%s--%s",
                 option == options ? ""
                 : option[1].name  ? ", "
                                   : " or ",
                 option->name);
    if (result == ':')
        fail(error, "%.40s needs a value", word);
    else
        fail(error, "'%.40s' is not an option here; use %s", word, names.chars);
    free(names.chars);
    return ARGUMENT_WRONG;
}

int complain(int status, const Error *error) {
    fprintf(stderr, "snake: %s\n", error->text);
    return status;
}
