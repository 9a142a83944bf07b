#include "host/own_server.h"

#include "os/files.h"
#include "os/local_network.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// The same port each time lets a phone's browser find its name and its replays again.
#define USUAL_PORT "8642"
#define EVERY_ADDRESS "0.0.0.0"

enum { STOP_GRACE_MS = 3000 };

// Its first line is its URL.
static bool read_url(OwnServer *server) {
    for (size_t i = 0; i + 1 < URL_SIZE && read(server->process.output, &server->url[i], 1) == 1; i++) {
        if (server->url[i] == '\n') {
            server->url[i] = '\0';
            return true;
        }
    }
    memset(server->url, 0, URL_SIZE);
    return false;
}

static bool listen_at(OwnServer *server, const char *program, const char *port, Error *error) {
    const char *bind = server->bind ? server->bind : EVERY_ADDRESS;
    const char *arguments[] = {program, "--rooms-only", "--bind", bind, "--port", port, NULL};
    if (!process_start(&server->process, arguments, true, error))
        return false;
    if (read_url(server))
        return true;
    Text complaint = {0};
    read_all(server->process.errors, sizeof error->text, &complaint);
    process_end(&server->process, 0);
    const char *why = complaint.chars + (text_starts_with(complaint.chars, "snake: ") ? 7 : 0);
    fail(error, "%.*s", (int)strcspn(why, "\n"), *why ? why : "the server stopped early");
    free(complaint.chars);
    return false;
}

// "Every address" is none that another device could use.
static void name_this_machine(char url[URL_SIZE]) {
    if (!text_starts_with(url, "http://" EVERY_ADDRESS ":") && !text_starts_with(url, "http://[::]:"))
        return;
    long port = strtol(strrchr(url, ':') + 1, NULL, 10);
    char address[LOCAL_ADDRESS_SIZE];
    local_network_address(address);
    snprintf(url, URL_SIZE, "http://%s:%ld/", address, port);
}

bool own_server_start(OwnServer *server, Error *error) {
    if (*server->url && !process_wait(&server->process, 0))
        return true;
    own_server_stop(server);
    char *program = process_find_helper("snake-serve");
    if (!program)
        return fail(error, "this build has no server; `snake serve` says what to install");
    bool started = listen_at(server, program, server->port ? server->port : USUAL_PORT, error) ||
                   (!server->port && listen_at(server, program, "0", error));
    free(program);
    name_this_machine(server->url);
    return started;
}

void serve_hosting(Job *job, void *context) {
    OwnServer *server = context;
    job->reply.failed = !own_server_start(server, &job->reply.message);
    job->reply.text = job->memory = text_copy(server->url);
}

void own_server_stop(OwnServer *server) {
    if (!*server->url)
        return;
    if (server->process.group)
        kill(-server->process.group, SIGTERM);
    process_end(&server->process, STOP_GRACE_MS);
    memset(server->url, 0, URL_SIZE);
}
