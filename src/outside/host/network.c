// The other end of this conversation is described in net/main.c.
#include "host/network.h"

#include "base/languages.h"
#include "base/memory.h"
#include "os/files.h"
#include "os/process.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { EXIT_GRACE_MS = 5000 };

void network_init(Network *network) {
    *network = (Network){0};
    pthread_mutex_init(&network->mutex, NULL);
}

void network_release(Network *network) {
    pthread_mutex_destroy(&network->mutex);
}

void network_cancel(Network *network) {
    pthread_mutex_lock(&network->mutex);
    network->cancelled = true;
    if (network->running)
        process_kill(network->running);
    pthread_mutex_unlock(&network->mutex);
}

char *network_find_helper(Error *error) {
    char *program = process_find_helper("snake-net");
    if (!program)
        fail(error, "this build has no network client; install libcurl, wslay and Nettle "
                    "(libcurl4-openssl-dev libwslay-dev nettle-dev) and build it again");
    return program;
}

void network_explain_exit(const Process *helper, char *complaint, Reply *reply) {
    complaint[strcspn(complaint, "\n")] = '\0';
    reply->failed = helper->status != 0;
    // One that was killed, and so said nothing, may do better another time.
    reply->may_retry = helper->status == EXIT_TRY_LATER || (reply->failed && !*complaint);
    if (reply->failed)
        fail(&reply->message, "%s", *complaint ? complaint : tr("snake-net stopped early"));
}

static bool start(Network *network, Process *helper, const Request *request, Error *error) {
    static const char *const verbs[] = {
        [REQUEST_LOAD_LEADERS] = "leaders", [REQUEST_LOAD_TABLES] = "tables",
        [REQUEST_REMOVE_ENTRY] = "remove",  [REQUEST_FETCH_REPLAY] = "replay",
        [REQUEST_FETCH_QR] = "qr",          [REQUEST_SUBMIT] = "send"};
    char *program = network_find_helper(error);
    if (!program)
        return false;
    char id[24];
    snprintf(id, sizeof id, "%" PRId64, request->id);
    const char *detail = request->kind == REQUEST_SUBMIT ? request->name
                         : request->text                 ? request->text
                                                         : id;
    const char *arguments[] = {
        program, verbs[request->kind], request->key, detail, languages[language_chosen()].code,
        NULL};
    pthread_mutex_lock(&network->mutex);
    bool started = !network->cancelled && process_start(helper, arguments, true, error);
    network->running = started ? helper : NULL;
    pthread_mutex_unlock(&network->mutex);
    free(program);
    return started;
}

static void converse(Network *network, Process *helper, const Request *request, Text *output,
                     Reply *reply) {
    if (request->kind == REQUEST_SUBMIT)
        write_all(helper->input, request->text, strlen(request->text));
    process_close_input(helper);
    Text complaint = {0};
    read_all(helper->output, MAX_REPLAY_BYTES, output);
    read_all(helper->errors, sizeof reply->message.text, &complaint);

    pthread_mutex_lock(&network->mutex);
    network->running = NULL;
    pthread_mutex_unlock(&network->mutex);
    process_end(helper, EXIT_GRACE_MS);
    network_explain_exit(helper, complaint.chars, reply);
    free(complaint.chars);
}

static Leader *read_leaders(char *lines, int *count) {
    Leader *leaders = NULL;
    size_t capacity = 0;
    char *rest = NULL;
    for (char *at = strtok_r(lines, "\n", &rest); at; at = strtok_r(NULL, "\n", &rest)) {
        leaders = reserve(leaders, &capacity, (size_t)*count + 1, sizeof *leaders);
        Leader *leader = &leaders[(*count)++];
        leader->id = strtoll(at, &at, 10);
        leader->rank = (int)strtol(at, &at, 10);
        leader->points = (int)strtol(at, &at, 10);
        leader->ticks = (uint32_t)strtoul(at, &at, 10);
        leader->time_ms = strtoll(at, &at, 10);
        leader->duration_ms = strtoll(at, &at, 10);
        leader->is_named = strtol(at, &at, 10);
        text_clean(leader->name, sizeof leader->name, at + (*at == ' '));
    }
    return leaders;
}

void serve_network(Job *job, void *network) {
    Reply *reply = &job->reply;
    Process helper = {0};
    Text output = {0};
    reply->failed = !start(network, &helper, &job->request, &reply->message);
    if (!reply->failed)
        converse(network, &helper, &job->request, &output, reply);
    job->memory = output.chars;
    if (reply->failed)
        return;
    if (job->request.kind == REQUEST_SUBMIT) {
        reply->rank = (int)strtol(output.chars, NULL, 10);
    } else if (job->request.kind != REQUEST_LOAD_LEADERS) {
        reply->text = output.chars;
    } else {
        reply->leaders = job->memory = read_leaders(output.chars, &reply->count);
        free(output.chars);
    }
}
