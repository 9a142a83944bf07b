#include "server/rooms.h"

#include "base/memory.h"
#include "netplay/client.h"
#include "os/clock.h"
#include "os/system.h"
#include "server/rate.h"
#include "server/sockets.h"
#include "server/websocket.h"

#include <ev.h>
#include <stdlib.h>
#include <sys/queue.h>
#include <unistd.h>

enum { MISSED_CODES_A_MINUTE = 10, SOCKETS_FOR_AN_ADDRESS = 64, STACK_BYTES = 1024 * 1024 };

typedef struct PeerSocket {
    Peer peer;
    Rooms *rooms;
    WebSocket *socket;
    struct in6_addr network;
    LIST_ENTRY(PeerSocket) link;
} PeerSocket;

// A socket on its way from its connection's thread to the rooms'.
typedef struct Arrival {
    int fd;
    char *target;
    struct in6_addr network;
    STAILQ_ENTRY(Arrival) link;
} Arrival;

typedef STAILQ_HEAD(Arrivals, Arrival) Arrivals;

struct Rooms {
    RoomLimits limits;
    Time started;
    Rate made, missed;
    pthread_t thread;

    // A busy thread hardly sleeps, so those who arrive must not wait for its mutex.
    pthread_mutex_t door;
    Arrivals arrivals;

    pthread_mutex_t mutex; // guards the rest; the thread lets go of it only to sleep
    struct ev_loop *loop;
    ev_async bell;
    ev_timer alarm;
    Hall *hall;
    LIST_HEAD(, PeerSocket) sockets;
    _Atomic uint32_t socket_count; // may be read without the mutex
    Time last_socket_ended;
    bool had_members, is_stopping;
};

// Clients are told times, which should not give away how long the machine has been up.
static Time now_in(const Rooms *rooms) {
    return clock_now() - rooms->started;
}

static int64_t seconds_now(void) {
    return clock_now() / MILLISECONDS(1000);
}

static uint64_t draw_random(void) {
    uint64_t number;
    system_random(&number, sizeof number);
    return number;
}

static void send_to_peer(Peer *peer, const void *frame, size_t size) {
    websocket_send(((PeerSocket *)peer->owner)->socket, frame, size);
}

static void close_peer(Peer *peer, Refusal why) {
    websocket_close(((PeerSocket *)peer->owner)->socket, refusal_text(why));
}

static bool allows_peer(Peer *peer, Deed deed) {
    const PeerSocket *socket = peer->owner;
    Rooms *rooms = socket->rooms;
    Rate *rate = deed == DEED_MAKE_ROOM ? &rooms->made : &rooms->missed;
    return (deed == DEED_HIT_CODE ? rate_peek : rate_take)(rate, socket->network, seconds_now()) ==
           0;
}

static void on_message(void *owner, const void *bytes, size_t size) {
    PeerSocket *socket = owner;
    Rooms *rooms = socket->rooms;
    hall_receive(rooms->hall, &socket->peer, bytes, size, now_in(rooms));
    rooms->had_members |= socket->peer.room != NULL;
}

static void on_oddity(void *owner, WebSocketOddity oddity) {
    static const Refusal refusals[] = {[WEBSOCKET_TOO_LARGE] = REFUSAL_TOO_LARGE,
                                       [WEBSOCKET_NOT_BINARY] = REFUSAL_MALFORMED,
                                       [WEBSOCKET_CHATTER] = REFUSAL_TOO_FAST};
    PeerSocket *socket = owner;
    Time now = now_in(socket->rooms);
    if (oddity != WEBSOCKET_CHATTER || !peer_spend(&socket->peer, 0, now))
        hall_refuse(socket->rooms->hall, &socket->peer, refusals[oddity], now);
}

static void on_ended(void *owner) {
    PeerSocket *socket = owner;
    Rooms *rooms = socket->rooms;
    rooms->last_socket_ended = now_in(rooms);
    hall_disconnect(rooms->hall, &socket->peer, rooms->last_socket_ended);
    LIST_REMOVE(socket, link);
    rooms->socket_count--;
    free(socket);
}

static Refusal judge_newcomer(const Rooms *rooms, struct in6_addr network) {
    if (rooms->socket_count >= rooms->limits.sockets)
        return REFUSAL_SERVER_FULL;
    int count = 0;
    const PeerSocket *other = rooms->limits.rate ? LIST_FIRST(&rooms->sockets) : NULL;
    for (; other; other = LIST_NEXT(other, link))
        count += IN6_ARE_ADDR_EQUAL(&other->network, &network);
    return count < SOCKETS_FOR_AN_ADDRESS ? REFUSAL_NONE : REFUSAL_TOO_MANY_TRIES;
}

static void add_socket(Rooms *rooms, int fd, const char *target, struct in6_addr network) {
    static const PeerCalls peer_calls = {send_to_peer, close_peer, allows_peer};
    static const WebSocketCalls socket_calls = {MAX_CLIENT_FRAME, MAX_SERVER_FRAME, on_message,
                                                on_oddity, on_ended};
    Refusal refusal = judge_newcomer(rooms, network);
    PeerSocket *socket = allocate(1, sizeof *socket);
    *socket = (PeerSocket){{.calls = &peer_calls, .owner = socket}, rooms, .network = network};
    socket->socket = websocket_open(rooms->loop, fd, &socket_calls, socket);
    LIST_INSERT_HEAD(&rooms->sockets, socket, link);
    rooms->socket_count++;
    hall_connect(rooms->hall, &socket->peer, target, now_in(rooms));
    if (refusal)
        hall_refuse(rooms->hall, &socket->peer, refusal, now_in(rooms));
}

static void admit_arrivals(Rooms *rooms) {
    Arrivals arrivals = STAILQ_HEAD_INITIALIZER(arrivals);
    pthread_mutex_lock(&rooms->door);
    STAILQ_CONCAT(&arrivals, &rooms->arrivals);
    pthread_mutex_unlock(&rooms->door);
    for (Arrival *arrival = STAILQ_FIRST(&arrivals), *next; arrival; arrival = next) {
        next = STAILQ_NEXT(arrival, link);
        if (rooms->socket_count < rooms->limits.sockets + REFUSED_SOCKETS)
            add_socket(rooms, arrival->fd, arrival->target, arrival->network);
        else
            close(arrival->fd);
        free(arrival->target);
        free(arrival);
    }
}

static void let_go(struct ev_loop *loop) {
    pthread_mutex_unlock(&((Rooms *)ev_userdata(loop))->mutex);
}

static void take_hold(struct ev_loop *loop) {
    pthread_mutex_lock(&((Rooms *)ev_userdata(loop))->mutex);
}

static void on_bell(struct ev_loop *loop, ev_async *bell, int events) {
    (void)bell, (void)events;
    admit_arrivals(ev_userdata(loop));
}

// It only ends the sleep.
static void on_alarm(struct ev_loop *loop, ev_timer *alarm, int events) {
    (void)loop, (void)alarm, (void)events;
}

static void set_alarm(Rooms *rooms) {
    Time wake = hall_next_wake(rooms->hall);
    ev_timer_stop(rooms->loop, &rooms->alarm);
    if (wake == TIME_NEVER)
        return;
    ev_now_update(rooms->loop);
    ev_timer_set(&rooms->alarm, (double)(wake - now_in(rooms)) / MILLISECONDS(1000), 0);
    ev_timer_start(rooms->loop, &rooms->alarm);
}

// What has come in is read before each tick, so a turn that is here in time is never late.
static void *run(void *context) {
    Rooms *rooms = context;
    take_hold(rooms->loop);
    while (!rooms->is_stopping || rooms->socket_count > 0) {
        set_alarm(rooms);
        ev_run(rooms->loop, EVRUN_ONCE);
        hall_advance(rooms->hall, now_in(rooms));
    }
    let_go(rooms->loop);
    return NULL;
}

// For other threads. The loop's own time stands still while it sleeps.
static void enter(Rooms *rooms) {
    take_hold(rooms->loop);
    ev_now_update(rooms->loop);
}

static void leave(Rooms *rooms) {
    ev_async_send(rooms->loop, &rooms->bell);
    let_go(rooms->loop);
}

static void destroy(Rooms *rooms) {
    hall_destroy(rooms->hall);
    if (rooms->loop)
        ev_loop_destroy(rooms->loop);
    rate_release(&rooms->made);
    rate_release(&rooms->missed);
    pthread_mutex_destroy(&rooms->door);
    pthread_mutex_destroy(&rooms->mutex);
    free(rooms);
}

static bool start_thread(Rooms *rooms) {
    ev_set_userdata(rooms->loop, rooms);
    ev_set_loop_release_cb(rooms->loop, let_go, take_hold);
    ev_async_init(&rooms->bell, on_bell);
    ev_async_start(rooms->loop, &rooms->bell);
    ev_init(&rooms->alarm, on_alarm);
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    bool started = pthread_create(&rooms->thread, &attributes, run, rooms) == 0;
    pthread_attr_destroy(&attributes);
    return started;
}

Rooms *rooms_start(RoomLimits limits, Error *error) {
    Rooms *rooms = allocate(1, sizeof *rooms);
    rooms->limits = limits;
    rooms->started = clock_now();
    rate_init(&rooms->made, limits.rate);
    rate_init(&rooms->missed, limits.rate ? MISSED_CODES_A_MINUTE : 0);
    pthread_mutex_init(&rooms->door, NULL);
    STAILQ_INIT(&rooms->arrivals);
    pthread_mutex_init(&rooms->mutex, NULL);
    rooms->hall = hall_create((HallOptions){limits.rooms, limits.prefix, draw_random});
    rooms->loop = ev_loop_new(EVFLAG_NOENV);
    if (rooms->loop && start_thread(rooms))
        return rooms;
    destroy(rooms);
    fail(error, "cannot start the rooms");
    return NULL;
}

void rooms_stop(Rooms *rooms) {
    enter(rooms);
    admit_arrivals(rooms);
    rooms->is_stopping = true;
    hall_close(rooms->hall);
    leave(rooms);
    pthread_join(rooms->thread, NULL);
    destroy(rooms);
}

Refusal rooms_make(Rooms *rooms, const Rules *rules, GivenSeed seed, struct in6_addr client,
                   char code[ROOM_CODE_SIZE], int *wait) {
    *wait = rate_take(&rooms->made, client, seconds_now());
    if (*wait)
        return REFUSAL_TOO_MANY_TRIES;
    enter(rooms);
    const Room *room = hall_make_room(rooms->hall, rules, seed, now_in(rooms));
    if (room)
        text_clean(code, ROOM_CODE_SIZE, room->code);
    leave(rooms);
    return room ? REFUSAL_NONE : REFUSAL_SERVER_FULL;
}

void rooms_adopt(Rooms *rooms, int fd, const char *target, struct in6_addr client) {
    Arrival *arrival = allocate(1, sizeof *arrival);
    *arrival = (Arrival){fd, text_copy(target), .network = address_network(client)};
    pthread_mutex_lock(&rooms->door);
    STAILQ_INSERT_TAIL(&rooms->arrivals, arrival, link);
    pthread_mutex_unlock(&rooms->door);
    ev_async_send(rooms->loop, &rooms->bell);
}

bool rooms_are_busy(const Rooms *rooms) {
    enum { BUSY_SOCKETS = 50 };
    return rooms->socket_count >= BUSY_SOCKETS;
}

bool rooms_are_deserted(Rooms *rooms) {
    take_hold(rooms->loop);
    bool are_deserted =
        (rooms->had_members && !hall_has_members(rooms->hall)) ||
        (rooms->socket_count == 0 && now_in(rooms) - rooms->last_socket_ended > SEAT_KEPT_FOR);
    let_go(rooms->loop);
    return are_deserted;
}
