#include "server/websocket.h"

#include "base/memory.h"
#include "base/text.h"

#include <errno.h>
#include <ev.h>
#include <fcntl.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <nettle/base64.h>
#include <nettle/sha1.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>
#include <wslay/wslay.h>

// Closing on unread bytes would reset the connection, and the client might never see why.
#define LINGER_SECONDS 1.0
#define BLOCKED_SECONDS 10.0

enum { MOST_REASON_BYTES = 123, KEPT_BUFFER_BYTES = 1024 };

struct WebSocket {
    struct ev_loop *loop;
    const WebSocketCalls *calls;
    void *owner;
    ev_io reader, writer;
    ev_timer end; // runs while it is closing, or the client takes nothing
    wslay_event_context_ptr frames;
    Text received, unsent;
    bool may_read, is_closing;
    bool in_data_frame, in_last_frame;
};

static void end_after(WebSocket *socket, double seconds) {
    ev_timer_stop(socket->loop, &socket->end);
    ev_timer_set(&socket->end, seconds, 0);
    ev_timer_start(socket->loop, &socket->end);
}

static void abandon(WebSocket *socket) {
    socket->is_closing = true;
    ev_io_stop(socket->loop, &socket->reader);
    ev_io_stop(socket->loop, &socket->writer);
    end_after(socket, 0);
}

static bool would_block(void) {
    return errno == EAGAIN || errno == EINTR;
}

// Most messages are a few bytes, so the room for a rare large one is given back.
static void empty(Text *buffer) {
    buffer->length = 0;
    if (buffer->capacity > KEPT_BUFFER_BYTES) {
        free(buffer->chars);
        *buffer = (Text){0};
    }
}

static void flush(WebSocket *socket) {
    Text *unsent = &socket->unsent;
    ssize_t sent = send(socket->writer.fd, unsent->chars, unsent->length, 0);
    if (sent < 0 && !would_block()) {
        abandon(socket);
    } else if ((size_t)sent == unsent->length) {
        empty(unsent);
        ev_io_stop(socket->loop, &socket->writer);
        if (!socket->is_closing)
            ev_timer_stop(socket->loop, &socket->end);
    } else {
        size_t taken = (size_t)MAX(sent, 0);
        memmove(unsent->chars, unsent->chars + taken, unsent->length -= taken);
        if (!socket->is_closing)
            end_after(socket, BLOCKED_SECONDS);
        ev_io_start(socket->loop, &socket->writer);
    }
}

// The library writes a frame in pieces, which are gathered so that it takes one call to send.
static ssize_t gather(wslay_event_context_ptr frames, const uint8_t *bytes, size_t size, int flags,
                      void *context) {
    (void)frames, (void)flags;
    WebSocket *socket = context;
    text_append(&socket->unsent, (const char *)bytes, size);
    return (ssize_t)size;
}

static void send_queued(WebSocket *socket) {
    if (socket->unsent.length > socket->calls->most_unsent || wslay_event_send(socket->frames) != 0)
        abandon(socket);
    else if (socket->unsent.length > 0 && !ev_is_active(&socket->writer))
        flush(socket);
}

void websocket_send(WebSocket *socket, const void *bytes, size_t size) {
    if (socket->is_closing)
        return;
    struct wslay_event_msg message = {WSLAY_BINARY_FRAME, bytes, size};
    if (wslay_event_queue_msg(socket->frames, &message) == WSLAY_ERR_NOMEM)
        abandon(socket);
    else
        send_queued(socket);
}

void websocket_close(WebSocket *socket, const char *reason) {
    if (socket->is_closing)
        return;
    socket->is_closing = true;
    end_after(socket, LINGER_SECONDS);
    wslay_event_queue_close(socket->frames, WSLAY_CODE_NORMAL_CLOSURE, (const uint8_t *)reason,
                            strnlen(reason, MOST_REASON_BYTES));
    send_queued(socket);
}

static ssize_t read_once(wslay_event_context_ptr frames, uint8_t *bytes, size_t size, int flags,
                         void *context) {
    (void)flags;
    WebSocket *socket = context;
    ssize_t got = socket->may_read ? recv(socket->reader.fd, bytes, size, 0) : -1;
    if (got == 0 || (got < 0 && socket->may_read && !would_block()))
        abandon(socket);
    socket->may_read = false;
    if (got > 0)
        return got;
    wslay_event_set_error(frames, WSLAY_ERR_WOULDBLOCK);
    return -1;
}

static void report(WebSocket *socket, WebSocketOddity oddity) {
    if (!socket->is_closing)
        socket->calls->oddity(socket->owner, oddity);
}

static void begin_frame(wslay_event_context_ptr frames,
                        const struct wslay_event_on_frame_recv_start_arg *frame, void *context) {
    (void)frames;
    WebSocket *socket = context;
    socket->in_data_frame = !wslay_is_ctrl_frame(frame->opcode);
    socket->in_last_frame = socket->in_data_frame && frame->fin;
    if (frame->opcode == WSLAY_TEXT_FRAME) {
        report(socket, WEBSOCKET_NOT_BINARY);
        websocket_close(socket, "");
    } else if (socket->in_data_frame &&
               frame->payload_length > socket->calls->most_received - socket->received.length) {
        report(socket, WEBSOCKET_TOO_LARGE);
        websocket_close(socket, "");
    } else if (!socket->in_last_frame) {
        report(socket, WEBSOCKET_CHATTER);
    }
}

static void take_chunk(wslay_event_context_ptr frames,
                       const struct wslay_event_on_frame_recv_chunk_arg *chunk, void *context) {
    (void)frames;
    WebSocket *socket = context;
    if (socket->in_data_frame && !socket->is_closing && chunk->data_length > 0)
        text_append(&socket->received, (const char *)chunk->data, chunk->data_length);
}

static void end_frame(wslay_event_context_ptr frames, void *context) {
    (void)frames;
    WebSocket *socket = context;
    if (!socket->in_last_frame || socket->is_closing)
        return;
    socket->calls->message(socket->owner, socket->received.chars, socket->received.length);
    empty(&socket->received);
}

static void on_readable(struct ev_loop *loop, ev_io *reader, int events) {
    (void)loop, (void)events;
    WebSocket *socket = reader->data;
    socket->may_read = true;
    if (wslay_event_recv(socket->frames) != 0)
        abandon(socket);
    send_queued(socket);
    // The client has closed or broken the protocol, and the library has answered.
    if (!wslay_event_want_read(socket->frames))
        abandon(socket);
}

static void on_writable(struct ev_loop *loop, ev_io *writer, int events) {
    (void)loop, (void)events;
    flush(writer->data);
}

static void on_end(struct ev_loop *loop, ev_timer *end, int events) {
    (void)events;
    WebSocket *socket = end->data;
    socket->is_closing = true;
    socket->calls->ended(socket->owner);
    ev_io_stop(loop, &socket->reader);
    ev_io_stop(loop, &socket->writer);
    close(socket->reader.fd);
    wslay_event_context_free(socket->frames);
    free(socket->received.chars);
    free(socket->unsent.chars);
    free(socket);
}

WebSocket *websocket_open(struct ev_loop *loop, int fd, const WebSocketCalls *calls, void *owner) {
    static const struct wslay_event_callbacks callbacks = {
        .recv_callback = read_once,
        .send_callback = gather,
        .on_frame_recv_start_callback = begin_frame,
        .on_frame_recv_chunk_callback = take_chunk,
        .on_frame_recv_end_callback = end_frame,
    };
    WebSocket *socket = allocate(1, sizeof *socket);
    *socket = (WebSocket){.loop = loop, .calls = calls, .owner = owner};
    if (wslay_event_context_server_init(&socket->frames, &callbacks, socket) != 0)
        memory_exhausted();
    // Left to itself, it would set aside whatever size a frame claims.
    wslay_event_config_set_no_buffering(socket->frames, true);
    wslay_event_config_set_max_recv_msg_length(socket->frames, UINT64_MAX);
    fcntl(fd, F_SETFL, fcntl(fd, F_GETFL) | O_NONBLOCK);
    setsockopt(fd, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));

    ev_io_init(&socket->reader, on_readable, fd, EV_READ);
    ev_io_init(&socket->writer, on_writable, fd, EV_WRITE);
    ev_init(&socket->end, on_end);
    socket->reader.data = socket->writer.data = socket->end.data = socket;
    ev_io_start(loop, &socket->reader);
    return socket;
}

void websocket_accept(char out[WEBSOCKET_ACCEPT_SIZE], const char *key) {
    static const char suffix[] = "258EAFA5-E914-47DA-95CA-C5AB0DC85B11"; // from RFC 6455
    uint8_t digest[SHA1_DIGEST_SIZE];
    struct sha1_ctx sha1;
    sha1_init(&sha1);
    sha1_update(&sha1, strlen(key), (const uint8_t *)key);
    sha1_update(&sha1, strlen(suffix), (const uint8_t *)suffix);
    sha1_digest(&sha1, sizeof digest, digest);
    base64_encode_raw(out, sizeof digest, digest);
    out[WEBSOCKET_ACCEPT_SIZE - 1] = '\0';
}
