// snake-serve, which is `snake serve`.
#include "os/arguments.h"
#include "os/files.h"
#include "os/signals.h"
#include "os/system.h"
#include "server/headroom.h"
#include "server/http.h"
#include "server/sockets.h"

#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

enum { MAX_CONNECTIONS = 10000, MAX_ROOMS = 20000, SPARE_DESCRIPTORS = 32 };

static const char help[] =
    "Usage: snake serve [OPTIONS]\n"
    "Serves the browser game, its leaderboard and its rooms, and prints the URL.\n"
    "\n"
    "  --port N         the port, or 0 for any free one (8080)\n"
    "  --bind ADDR      the address to listen on (127.0.0.1)\n"
    "  --data DIR       where leaderboard.db is kept ($XDG_DATA_HOME/snake)\n"
    "  --rate N         games sent, or rooms made, a minute per client; 0 for any (30)\n"
    "  --connections N  connections at once (512)\n"
    "  --idle SECONDS   how long a silent connection is kept (15)\n"
    "  --trust-proxy    take a client's address from the end of X-Forwarded-For\n"
    "  --rooms N        rooms at once (2000)\n"
    "  --room-prefix C  begin every room's code with this symbol\n"
    "  --rooms-only     keep no leaderboard, and nothing on disk\n"
    "  --one-room       as that, with one room, and stop when everyone has left it\n"
    "  --help           show this help\n"
    "\n"
    "In place of serving, and safe while a server runs:\n"
    "  --remove ID      remove an entry\n"
    "  --open NAME      let anyone send under a name, as when its secret is lost\n"
    "  --backup FILE    copy the database to a new file\n";

enum {
    PORT,
    BIND,
    DATA,
    RATE,
    CONNECTIONS,
    IDLE,
    TRUST_PROXY,
    ROOMS,
    ROOM_PREFIX,
    ROOMS_ONLY,
    ONE_ROOM,
    REMOVE,
    OPEN,
    BACKUP,
    HELP
};

static const Flag flags[] = {
    [PORT] = {"port", .value = "N"},
    [BIND] = {"bind", .value = "ADDR"},
    [DATA] = {"data", .value = "DIR"},
    [RATE] = {"rate", .value = "N"},
    [CONNECTIONS] = {"connections", .value = "N"},
    [IDLE] = {"idle", .value = "SECONDS"},
    [TRUST_PROXY] = {.name = "trust-proxy"},
    [ROOMS] = {"rooms", .value = "N"},
    [ROOM_PREFIX] = {"room-prefix", .value = "C"},
    [ROOMS_ONLY] = {.name = "rooms-only"},
    [ONE_ROOM] = {.name = "one-room"},
    [REMOVE] = {"remove", .value = "ID"},
    [OPEN] = {"open", .value = "NAME"},
    [BACKUP] = {"backup", .value = "FILE"},
    [HELP] = {.name = "help"},
};

typedef struct {
    const char *bind, *data, *backup, *open;
    uint32_t port, remove;
    Limits limits;
    RoomLimits rooms;
    bool has_rooms_only, has_one_room, wants_help;
} ServeOptions;

// What is done in place of serving.
static int count_chores(const ServeOptions *options) {
    return (options->remove != 0) + (options->open != NULL) + (options->backup != NULL);
}

static bool take_value(ServeOptions *options, int id, const char *text, Error *error) {
    switch (id) {
    case PORT:
        return parse_number(text, 0, 65535, &options->port, error);
    case BIND:
        options->bind = text;
        return address_parse(&(struct in6_addr){0}, text) || text_matches(text, "localhost") ||
               fail(error, "'%.40s' is not an address; use one such as 0.0.0.0 or ::1", text);
    case RATE:
        return parse_number(text, 0, UINT32_MAX, &options->limits.rate, error);
    case CONNECTIONS:
        return parse_number(text, 1, MAX_CONNECTIONS, &options->limits.connections, error);
    case IDLE:
        return parse_number(text, 1, 3600, &options->limits.idle_seconds, error);
    case TRUST_PROXY:
        options->limits.trusts_proxy = true;
        return true;
    case OPEN:
        options->open = text;
        return check_stored_name(text, error);
    case ROOMS:
        return parse_number(text, 1, MAX_ROOMS, &options->rooms.rooms, error);
    case ROOM_PREFIX:
        options->rooms.prefix = (char)letter_upper(text[0]);
        return (strlen(text) == 1 && strchr(ROOM_CODE_SYMBOLS, options->rooms.prefix)) ||
               fail(error, "'%.40s' cannot begin a code; use one of %s", text, ROOM_CODE_SYMBOLS);
    case ROOMS_ONLY:
    case ONE_ROOM:
        options->has_rooms_only = true;
        options->has_one_room |= id == ONE_ROOM;
        return true;
    case REMOVE:
        return parse_number(text, 1, UINT32_MAX, &options->remove, error);
    default:
        *(id == DATA ? &options->data : &options->backup) = text;
        return text[0] || fail(error, "the path is empty");
    }
}

static bool parse_options(ServeOptions *options, char **words, Error *error) {
    *options = (ServeOptions){.bind = "127.0.0.1",
                              .port = 8080,
                              .rooms.rooms = 2000,
                              .limits = {.rate = 30, .connections = 512, .idle_seconds = 15}};
    Arguments arguments;
    arguments_open(&arguments, words, NULL);
    for (int id = 0; id < COUNT_OF(flags); id++)
        arguments_allow(&arguments, id, &flags[id]);
    const char *value;
    for (int id; (id = arguments_next(&arguments, &value, error)) != ARGUMENTS_END;) {
        options->wants_help = id == HELP;
        if (id == HELP || id == ARGUMENT_WRONG)
            return options->wants_help;
        if (id == ARGUMENT_OPERAND)
            return fail(error, "'%.40s' was not expected; snake serve takes only options", value);
        if (!take_value(options, id, value, error))
            return fail(error, "--%s: %s", flags[id].name, error->text);
    }
    if (options->has_rooms_only && (options->data || count_chores(options)))
        return fail(error, "a server of rooms alone has no database to name or change");
    return count_chores(options) <= 1 ||
           fail(error, "--remove, --open and --backup cannot go together; use one of them");
}

static bool allow_connections(uint32_t connections, Error *error) {
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) != 0 || limit.rlim_cur >= connections + SPARE_DESCRIPTORS)
        return true;
    limit.rlim_cur = connections + SPARE_DESCRIPTORS;
    return setrlimit(RLIMIT_NOFILE, &limit) == 0 ||
           fail(error, "too few files may be open; lower --connections or raise `ulimit -n`");
}

// The rooms make do with as many sockets as may be open beside the connections.
static uint32_t allow_room_sockets(uint32_t wanted, uint32_t connections) {
    rlim_t others = connections + SPARE_DESCRIPTORS + REFUSED_SOCKETS;
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) != 0)
        return wanted;
    struct rlimit raised = {CLAMP(others + wanted, limit.rlim_cur, limit.rlim_max), limit.rlim_max};
    rlim_t most = setrlimit(RLIMIT_NOFILE, &raised) == 0 ? raised.rlim_cur : limit.rlim_cur;
    return (uint32_t)MIN(wanted, most - MIN(most, others));
}

static Rooms *start_rooms(const ServeOptions *options, Error *error) {
    RoomLimits limits = options->rooms;
    limits.rate = options->limits.rate;
    limits.rooms = options->has_one_room ? 1 : limits.rooms;
    // Every seat, and some for watchers.
    uint32_t wanted = limits.rooms * (MAX_SNAKES + 1) + MAX_ROOM_MEMBERS;
    limits.sockets = allow_room_sockets(wanted, options->limits.connections);
    return rooms_start(limits, error);
}

// Until a signal, or until the one room, if there is but one, is deserted.
static void wait_for_the_end(Http *http, Rooms *one_room, const sigset_t *awaited) {
    for (int number = SIGALRM; number == SIGALRM; sigwait(awaited, &number)) {
        if (one_room && rooms_are_deserted(one_room))
            return;
        http_drop_slow_clients(http);
        alarm(1);
    }
}

static bool serve(const ServeOptions *options, Leaderboard *board, Error *error) {
    // Blocked before any thread starts, so that they come only to sigwait().
    sigset_t awaited;
    sigemptyset(&awaited);
    sigaddset(&awaited, SIGTERM);
    sigaddset(&awaited, SIGINT);
    sigaddset(&awaited, SIGALRM);
    pthread_sigmask(SIG_BLOCK, &awaited, NULL);
    system_return_freed_memory();
    headroom_start();

    char url[LISTEN_URL_SIZE];
    const char *host = text_matches(options->bind, "localhost") ? "127.0.0.1" : options->bind;
    int listener = allow_connections(options->limits.connections, error)
                       ? socket_listen(host, options->port, url, error)
                       : -1;
    Rooms *rooms = listener < 0 ? NULL : start_rooms(options, error);
    Http *http = rooms ? http_start(listener, board, rooms, options->limits, error) : NULL;
    if (http) {
        puts(url);
        fflush(stdout);
        wait_for_the_end(http, options->has_one_room ? rooms : NULL, &awaited);
        http_stop(http);
    }
    if (rooms)
        rooms_stop(rooms);
    return http != NULL;
}

static bool check_writable(Leaderboard *board, const char *path, Error *error) {
    return !leaderboard_is_read_only(board) ||
           fail(error,
                "%.300s is read-only, so no score could be kept; give it, its -wal and -shm files "
                "and its folder to the server's user",
                path);
}

static bool catch_up(Leaderboard *board, Error *error) {
    if (leaderboard_is_behind(board))
        fputs("snake: running the games that an older version listed, once\n", stderr);
    return leaderboard_catch_up(board, error);
}

// SQLite has its own meanings for names such as ":memory:" and "file:x".
static bool plain_path(Path *path, const char *start, const char *rest, Error *error) {
    return path_format(path, error, "%s%s%s", start[0] == '/' ? "" : "./", start, rest);
}

static bool run(const ServeOptions *options, Error *error) {
    if (options->has_rooms_only)
        return serve(options, NULL, error);
    Path path, copy;
    if (options->data ? !plain_path(&path, options->data, "/leaderboard.db", error)
                      : !data_path(&path, "leaderboard.db", error))
        return false;
    if (options->backup && !plain_path(&copy, options->backup, "", error))
        return false;
    if (count_chores(options) > 0 && file_is_missing(path.text))
        return fail(error, "there is no %.300s; give the server's folder with --data", path.text);
    Leaderboard *board =
        make_folders_for(path.text, error) ? leaderboard_open(path.text, error) : NULL;
    if (!board)
        return false;
    bool done = options->remove   ? leaderboard_remove(board, options->remove, error)
                : options->open   ? leaderboard_open_name(board, options->open, error)
                : options->backup ? leaderboard_back_up(board, copy.text, error)
                                  : check_writable(board, path.text, error) &&
                                        catch_up(board, error) && serve(options, board, error);
    leaderboard_close(board);
    return done;
}

int main(int count, char **arguments) {
    (void)count;
    ServeOptions options;
    Error error;
    if (!parse_options(&options, arguments, &error))
        return complain(2, &error);
    if (options.wants_help)
        return fputs(help, stdout) < 0;
    // A lost log reader or a file size limit is then a failed write, not the end.
    signals_survive_lost_reader();
    signals_survive_size_limit();
    return run(&options, &error) ? 0 : complain(1, &error);
}
