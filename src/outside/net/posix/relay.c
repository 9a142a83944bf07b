#include "net/relay.h"

#include "base/memory.h"
#include "net/posix/handshake.h"
#include "netplay/client.h"
#include "os/system.h"

#include <poll.h>
#include <stdlib.h>
#include <unistd.h>
#include <wslay/wslay.h>

static ssize_t outcome(wslay_event_context_ptr socket, CURLcode code, size_t size) {
    if (code == CURLE_OK && size > 0)
        return (ssize_t)size;
    wslay_event_set_error(socket,
                          code == CURLE_AGAIN ? WSLAY_ERR_WOULDBLOCK : WSLAY_ERR_CALLBACK_FAILURE);
    return -1;
}

static ssize_t receive_bytes(wslay_event_context_ptr socket, uint8_t *bytes, size_t room, int flags,
                             void *curl) {
    (void)flags;
    size_t size = 0;
    CURLcode code = curl_easy_recv(curl, bytes, room, &size);
    return outcome(socket, code, size);
}

static ssize_t send_bytes(wslay_event_context_ptr socket, const uint8_t *bytes, size_t count,
                          int flags, void *curl) {
    (void)flags;
    size_t size = 0;
    CURLcode code = curl_easy_send(curl, bytes, count, &size);
    return outcome(socket, code, size);
}

static int make_mask(wslay_event_context_ptr socket, uint8_t *mask, size_t size, void *curl) {
    (void)socket, (void)curl;
    system_random(mask, size);
    return 0;
}

static void print_message(wslay_event_context_ptr socket,
                          const struct wslay_event_on_msg_recv_arg *message, void *curl) {
    (void)socket, (void)curl;
    if (message->opcode == WSLAY_BINARY_FRAME)
        relay_print(message->msg, message->msg_length);
}

static void queue_message(void *socket, const Text *message) {
    wslay_event_queue_msg(
        socket,
        &(struct wslay_event_msg){WSLAY_BINARY_FRAME, (uint8_t *)message->chars, message->length});
}

// Returns whether it was we who closed it.
static bool carry(wslay_event_context_ptr socket, CURL *curl) {
    struct pollfd ends[2] = {{.fd = STDIN_FILENO, .events = POLLIN}};
    curl_easy_getinfo(curl, CURLINFO_ACTIVESOCKET, &ends[1].fd);
    Text input = {0};
    // Reading comes first: TLS may hold bytes already, which poll() would not report.
    while (wslay_event_recv(socket) == 0 && wslay_event_send(socket) == 0 &&
           wslay_event_want_read(socket)) {
        ends[1].events = wslay_event_want_write(socket) ? POLLIN | POLLOUT : POLLIN;
        if (poll(ends, COUNT_OF(ends), -1) > 0 && ends[0].revents &&
            !relay_take_input(&input, queue_message, socket)) {
            ends[0].fd = -1;
            // A closing frame jumps the queue, so the last messages go before it is queued.
            wslay_event_send(socket);
            wslay_event_queue_close(socket, WSLAY_CODE_NORMAL_CLOSURE, NULL, 0);
        }
    }
    free(input.chars);
    return ends[0].fd < 0;
}

bool relay_socket(Client *client) {
    static const struct wslay_event_callbacks callbacks = {.recv_callback = receive_bytes,
                                                           .send_callback = send_bytes,
                                                           .genmask_callback = make_mask,
                                                           .on_msg_recv_callback = print_message};
    CURL *curl = curl_easy_init();
    wslay_event_context_ptr socket = NULL;
    if (!curl || wslay_event_context_client_init(&socket, &callbacks, curl) != 0)
        memory_exhausted();
    wslay_event_config_set_max_recv_msg_length(socket, MAX_SERVER_FRAME);
    bool ended = handshake(curl, client->server, &client->may_retry, &client->error);
    if (ended) {
        relay_print(NULL, 0);
        client->may_retry = true;
        ended = carry(socket, curl) || fail(&client->error, "the connection was lost");
    }
    wslay_event_context_free(socket);
    curl_easy_cleanup(curl);
    return ended;
}
