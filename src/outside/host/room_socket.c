#include "host/room_socket.h"

#include "base/languages.h"
#include "base/memory.h"
#include "host/network.h"
#include "os/files.h"
#include "os/pipes.h"

#include <stdlib.h>
#include <string.h>

enum { FAREWELL_MS = 500, EXIT_GRACE_MS = 1000 };

struct RoomSocket {
    Process helper;
    Worker reader;
    Text unread; // the start of a line

    pthread_mutex_t mutex; // held by whoever waits for the helper, or ends it
};

RoomSocket *room_socket_open(const char *url, void (*deliver)(Job *job, void *context),
                             void *context, Error *error) {
    char *program = network_find_helper(error);
    const char *arguments[] = {program, "socket", url, "-", languages[language_chosen()].code,
                               NULL};
    Process helper;
    bool started = program && process_start(&helper, arguments, true, error);
    free(program);
    if (!started)
        return NULL;
    RoomSocket *socket = allocate(1, sizeof *socket);
    socket->helper = helper;
    pipe_stop_blocking(helper.input);
    worker_init(&socket->reader, deliver, context);
    pthread_mutex_init(&socket->mutex, NULL);
    return socket;
}

// Reads until there is a whole line. False if the helper has gone.
static bool read_line(RoomSocket *socket) {
    Text *unread = &socket->unread;
    while (!unread->length || !strchr(unread->chars, '\n')) {
        char bytes[16384];
        ptrdiff_t size = pipe_read(socket->helper.output, bytes, sizeof bytes);
        if (size == PIPE_CLOSED)
            return false;
        text_append(unread, bytes, (size_t)size);
    }
    return true;
}

static void explain_end(RoomSocket *socket, Reply *reply) {
    Text complaint = {0};
    read_all(socket->helper.errors, sizeof reply->message.text, &complaint);
    pthread_mutex_lock(&socket->mutex);
    process_wait(&socket->helper, EXIT_GRACE_MS);
    network_explain_exit(&socket->helper, complaint.chars, reply);
    pthread_mutex_unlock(&socket->mutex);
    reply->failed = true;
    free(complaint.chars);
}

static void serve_news(Job *job, void *context) {
    RoomSocket *socket = context;
    if (!read_line(socket)) {
        explain_end(socket, &job->reply);
        return;
    }
    Text *unread = &socket->unread;
    const char *end =
        (job->request.kind == REQUEST_CONNECT ? strchr : strrchr)(unread->chars, '\n');
    size_t length = (size_t)(end + 1 - unread->chars);
    job->reply.text = job->memory = text_format("%.*s", (int)length, unread->chars);
    unread->length -= length;
    memmove(unread->chars, end + 1, unread->length + 1);
}

void room_socket_await(RoomSocket *socket, Job *job) {
    job->serve = serve_news;
    job->context = socket;
    worker_add(&socket->reader, job);
}

void room_socket_send(RoomSocket *socket, const char *lines) {
    if (pipe_write(socket->helper.input, lines, strlen(lines)) != (ptrdiff_t)strlen(lines))
        process_close_input(&socket->helper);
}

void serve_socket_closing(Job *job, void *context) {
    (void)job;
    RoomSocket *socket = context;
    process_close_input(&socket->helper);
    pthread_mutex_lock(&socket->mutex);
    if (!process_wait(&socket->helper, FAREWELL_MS))
        process_kill(&socket->helper);
    pthread_mutex_unlock(&socket->mutex);
    worker_release(&socket->reader);
    process_end(&socket->helper, 0);
    pthread_mutex_destroy(&socket->mutex);
    free(socket->unread.chars);
    free(socket);
}
