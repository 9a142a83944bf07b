// Fills rooms of a server on loopback with real clients, for rooms.py.
//   room_players PORT ROOMS RIVALS SECONDS
// Prints "playing" when every room is, and after so many seconds a line of JSON. A tick is timed by
// the kernel's stamp on its packet, so this program's own delays are not counted as the server's.
#include "base/memory.h"
#include "netplay/client.h"
#include "netplay/message.h"
#include "os/clock.h"

#include <arpa/inet.h>
#include <asm/socket.h>
#include <netinet/tcp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <time.h>
#include <unistd.h>
#include <wslay/wslay.h>

#define SETUP_ALLOWED MILLISECONDS(120000)
#define BUCKET 100 // microseconds
enum { BUCKETS = 20000, EVENTS = 256 };

typedef struct {
    RoomClient *client;
    const RoomSight *sight;
    int fd;
    wslay_event_context_ptr frames;
    Text unsent;
    Time wake, stamp;
    bool may_read, is_ready;
} Visitor;

static struct {
    int port, epoll;
    Time server_started; // by our clock, to within the quickest pong's flight
    uint32_t random;
    long ticks, bytes, redials, lateness[BUCKETS];
} load = {.server_started = TIME_NEVER};

static void require(bool condition, const char *what) {
    if (!condition) {
        fprintf(stderr, "room_players: %s\n", what);
        exit(1);
    }
}

static Time on_our_clock(struct timespec wall) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return clock_now() - (now.tv_sec - wall.tv_sec) * 1000000 - (now.tv_nsec - wall.tv_nsec) / 1000;
}

static ssize_t receive(wslay_event_context_ptr frames, uint8_t *bytes, size_t size, int flags,
                       void *context) {
    (void)flags;
    Visitor *visitor = context;
    _Alignas(struct cmsghdr) char control[CMSG_SPACE(sizeof(struct timespec))];
    struct msghdr packet = {.msg_iov = &(struct iovec){bytes, size},
                            .msg_iovlen = 1,
                            .msg_control = control,
                            .msg_controllen = sizeof control};
    ssize_t got = visitor->may_read ? recvmsg(visitor->fd, &packet, MSG_DONTWAIT) : -1;
    visitor->may_read = false;
    require(got != 0, "the server closed a connection");
    if (got < 0) {
        wslay_event_set_error(frames, WSLAY_ERR_WOULDBLOCK);
        return -1;
    }
    struct timespec wall;
    visitor->stamp = clock_now();
    if (CMSG_FIRSTHDR(&packet)) {
        memcpy(&wall, CMSG_DATA(CMSG_FIRSTHDR(&packet)), sizeof wall);
        visitor->stamp = on_our_clock(wall);
    }
    load.bytes += got;
    return got;
}

static ssize_t gather(wslay_event_context_ptr frames, const uint8_t *bytes, size_t size, int flags,
                      void *context) {
    (void)frames, (void)flags;
    text_append(&((Visitor *)context)->unsent, (const char *)bytes, size);
    return (ssize_t)size;
}

static int make_mask(wslay_event_context_ptr frames, uint8_t *mask, size_t size, void *context) {
    (void)frames, (void)context;
    memset(mask, 0x5a, size);
    return 0;
}

static void on_frame(wslay_event_context_ptr frames,
                     const struct wslay_event_on_msg_recv_arg *frame, void *context) {
    (void)frames;
    Visitor *visitor = context;
    Wire wire = wire_reading(frame->msg, frame->msg_length);
    Message pong;
    if (frame->opcode != WSLAY_BINARY_FRAME)
        return;
    if (frame->msg[0] == MESSAGE_PONG && message_read(&wire, &pong, NULL))
        load.server_started = MIN(load.server_started, visitor->stamp - pong.ping.answered);
    room_client_receive(visitor->client, frame->msg, frame->msg_length, clock_now());
}

static void time_tick(void *context, const Game *game, Time now) {
    (void)now;
    const Visitor *visitor = context;
    Time due = visitor->sight->lobby.origin + MILLISECONDS(game->time_ms);
    load.lateness[CLAMP((visitor->stamp - due - load.server_started) / BUCKET, 0, BUCKETS - 1)]++;
    load.ticks++;
}

// About as many turns as a person makes.
static void steer(void *context, const Game *game, Time now) {
    (void)now;
    const Visitor *visitor = context;
    int snake = visitor->sight->snake;
    load.random = load.random * 1664525 + 1013904223;
    if (!game->snakes[snake].alive || (load.random >> 29 && !game_blocks(game, snake, DIR_NONE)))
        return;
    Direction side = game->snakes[snake].heading ^ (load.random >> 28 & 1 ? 1 : 3);
    if (game_blocks(game, snake, side))
        side = opposite(side);
    if (!game_blocks(game, snake, side))
        room_client_steer(visitor->client, side);
}

static void dial(Visitor *visitor) {
    static const struct wslay_event_callbacks callbacks = {receive, gather, make_mask,
                                                           .on_msg_recv_callback = on_frame};
    if (visitor->frames) {
        load.redials++;
        close(visitor->fd);
        wslay_event_context_free(visitor->frames);
    }
    int fd = visitor->fd = socket(AF_INET, SOCK_STREAM, 0), yes = 1;
    struct sockaddr_in server = {
        AF_INET, htons((uint16_t)load.port), {htonl(INADDR_LOOPBACK)}, {0}};
    require(connect(fd, (struct sockaddr *)&server, sizeof server) == 0, "cannot connect");
    setsockopt(fd, IPPROTO_TCP, TCP_NODELAY, &yes, sizeof yes);
    setsockopt(fd, SOL_SOCKET, SO_TIMESTAMPNS, &yes, sizeof yes);
    dprintf(fd,
            "GET /api/rooms/%s HTTP/1.1\r\nHost: bench\r\nUpgrade: websocket\r\n"
            "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n",
            visitor->sight->ticket.code);
    char answer[1024] = "";
    require(read(fd, answer, sizeof answer - 1) > 0 && strstr(answer, " 101 ") &&
                strstr(answer, "\r\n\r\n"),
            "the handshake failed");
    wslay_event_context_client_init(&visitor->frames, &callbacks, visitor);
    epoll_ctl(load.epoll, EPOLL_CTL_ADD, fd, &(struct epoll_event){EPOLLIN, {visitor}});
    room_client_opened(visitor->client, clock_now());
}

static void serve(Visitor *visitor) {
    const RoomSight *sight = visitor->sight;
    room_client_advance(visitor->client, clock_now());
    require(sight->connection != CONNECTION_ENDED, refusal_text(sight->refusal));
    if (room_client_take_dial(visitor->client))
        dial(visitor);
    // Always a rematch.
    bool is_waiting = sight->game && sight->lobby.phase == ROOM_WAITING;
    if (is_waiting && !visitor->is_ready)
        room_client_set_ready(visitor->client, true);
    visitor->is_ready = is_waiting;

    struct wslay_event_msg frame = {.opcode = WSLAY_BINARY_FRAME};
    frame.msg = room_client_take_frame(visitor->client, &frame.msg_length);
    if (frame.msg) {
        wslay_event_queue_msg(visitor->frames, &frame);
        wslay_event_send(visitor->frames);
        require(write(visitor->fd, visitor->unsent.chars, visitor->unsent.length) > 0,
                "cannot send");
        visitor->unsent.length = 0;
    }
    visitor->wake = room_client_next_wake(visitor->client);
}

static void serve_all(Visitor *visitors, int count, int wait_ms) {
    struct epoll_event events[EVENTS];
    int ready = epoll_wait(load.epoll, events, EVENTS, wait_ms);
    for (int i = 0; i < ready; i++) {
        Visitor *visitor = events[i].data.ptr;
        visitor->may_read = true;
        wslay_event_recv(visitor->frames);
        serve(visitor);
    }
    Time now = clock_now();
    for (int i = 0; i < count; i++)
        if (visitors[i].wake <= now)
            serve(&visitors[i]);
}

static void join(Visitor *visitor, const char *code) {
    Rules rules = {.mode = MODE_ARENA, .snakes = MAX_SNAKES};
    room_rules_settle(&rules, &(Error){0});
    RoomWish wish = {.name = "Visitor", .is_eager = true, .rules = &rules};
    wish.listener = (RoomListener){visitor, .stepped = steer, .confirmed = time_tick};
    text_clean(wish.ticket.code, ROOM_CODE_SIZE, code);
    visitor->client = room_client_create(&wish, clock_now());
    visitor->sight = room_client_sight(visitor->client);
    serve(visitor);
}

// Returns how many have come.
static int fill_rooms(Visitor *visitors, int rooms, int rivals) {
    int count = 0;
    Time end = clock_now() + SETUP_ALLOWED;
    for (int room = 0; room < rooms; room++) {
        Visitor *host = &visitors[count++];
        join(host, ROOM_NEW);
        while (host->sight->lobby.seat_count != MAX_SNAKES)
            serve_all(visitors, count, 1);
        for (int seat = MAX_SNAKES - rivals; seat < MAX_SNAKES; seat++)
            room_client_set_seat(host->client, seat, SEAT_HARD);
        serve(host);
        for (int seat = 1; seat < MAX_SNAKES - rivals; seat++)
            join(&visitors[count++], host->sight->ticket.code);
        require(clock_now() < end, "the rooms took too long to fill");
    }
    for (end = clock_now() + ROOM_COUNTDOWN; clock_now() < end;)
        serve_all(visitors, count, 1);
    return count;
}

static double lateness_ms(double share) {
    long seen = 0;
    int bucket = 0;
    while (bucket < BUCKETS && (double)seen < share * (double)load.ticks)
        seen += load.lateness[bucket++];
    return bucket * BUCKET / 1000.0;
}

int main(int count, char **arguments) {
    require(count == 5, "give PORT ROOMS RIVALS SECONDS");
    int numbers[4];
    for (int i = 0; i < 4; i++)
        numbers[i] = (int)strtol(arguments[i + 1], NULL, 10);
    load.port = numbers[0];
    load.epoll = epoll_create1(0);
    Visitor *visitors = allocate((size_t)numbers[1] * MAX_SNAKES, sizeof *visitors);
    int players = fill_rooms(visitors, numbers[1], numbers[2]);
    puts("playing");
    fflush(stdout);

    load.ticks = load.bytes = load.redials = 0;
    memset(load.lateness, 0, sizeof load.lateness);
    for (Time end = clock_now() + MILLISECONDS(1000) * numbers[3]; clock_now() < end;)
        serve_all(visitors, players, 1);
    printf("{\"ticks\": %ld, \"bytes\": %ld, \"redials\": %ld, \"median_ms\": %.1f, \"p99_ms\": "
           "%.1f}\n",
           load.ticks, load.bytes, load.redials, lateness_ms(0.5), lateness_ms(0.99));
    return 0;
}
