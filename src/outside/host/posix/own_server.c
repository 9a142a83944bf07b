#include "host/own_server.h"

#include "base/memory.h"
#include "os/local_network.h"
#include "os/process.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// The same port each time lets a phone's browser find its name and its replays again.
#define USUAL_PORT "8642"
#define EVERY_ADDRESS "0.0.0.0"

static bool listen_at(const char *program, Listening where, char url[URL_SIZE], Error *error) {
    const char *arguments[] = {program,  "--one-room", "--bind", where.bind,
                               "--port", where.port,   NULL};
    int output = process_start_free(arguments, error);
    if (output < 0)
        return false;
    // Its first line is its URL, or else why it cannot serve.
    char line[sizeof error->text] = "";
    for (char *at = line; at + 1 < line + sizeof line && read(output, at, 1) == 1 && *at != '\n';)
        at++;
    close(output);
    line[strcspn(line, "\n")] = '\0';
    text_clean(url, URL_SIZE, line);
    const char *why = line + (text_starts_with(line, "snake: ") ? strlen("snake: ") : 0);
    return text_starts_with(line, "http://") ||
           fail(error, "%s", *why ? why : "the server stopped early");
}

// "Every address" is none that another device could use.
static void name_this_machine(char url[URL_SIZE]) {
    if (!text_starts_with(url, "http://" EVERY_ADDRESS ":") &&
        !text_starts_with(url, "http://[::]:"))
        return;
    long port = strtol(strrchr(url, ':') + 1, NULL, 10);
    char address[LOCAL_ADDRESS_SIZE];
    local_network_address(address);
    snprintf(url, URL_SIZE, "http://%s:%ld/", address, port);
}

bool own_server_start(Listening where, char url[URL_SIZE], Error *error) {
    char *program = process_find_helper("snake-serve");
    if (!program)
        return fail(error, "this build has no server; `snake serve` says what to install");
    const char *bind = where.bind ? where.bind : EVERY_ADDRESS;
    bool started =
        listen_at(program, (Listening){bind, where.port ? where.port : USUAL_PORT}, url, error) ||
        (!where.port && listen_at(program, (Listening){bind, "0"}, url, error));
    free(program);
    if (started)
        name_this_machine(url);
    return started;
}
