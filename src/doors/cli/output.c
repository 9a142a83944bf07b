#include "cli/output.h"

#include "base/memory.h"
#include "os/streams.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void warn(const Error *error) {
    if (*error->text)
        fprintf(stderr, "snake: %s\n", error->text);
    fflush(stderr);
}

ExitStatus report(ExitStatus status, const Error *error) {
    warn(error);
    if (*error->text)
        streams_alert(error->text);
    return status;
}

// Fails if anything printed so far was lost. A reader that has gone, as head(1)
// does, has no need to be told: then the error's text is empty.
static bool flush_output(Error *error) {
    if (fflush(stdout) == 0 && !ferror(stdout))
        return true;
    *error = (Error){""};
    return !stream_lost_its_reader(errno) &&
           fail(error, "cannot write to standard output: %s", strerror(errno));
}

bool print_line(char *line, Error *error) {
    puts(line);
    bool printed = flush_output(error);
    free(line);
    return printed;
}

void print_json(json_t *value) {
    if (!value)
        memory_exhausted();
    json_dumpf(value, stdout, JSON_COMPACT);
    putchar('\n');
    json_decref(value);
}

ExitStatus finish_output(void) {
    Error error;
    return flush_output(&error) ? EXIT_OK : report(EXIT_FAILED, &error);
}
