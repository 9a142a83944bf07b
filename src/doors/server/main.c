// snake-serve, which is `snake serve`.
#include "os/arguments.h"
#include "os/files.h"
#include "os/system.h"
#include "server/headroom.h"
#include "server/http.h"
#include "server/sockets.h"

#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <unistd.h>

enum { MAX_CONNECTIONS = 10000, SPARE_DESCRIPTORS = 32 };

static const char help[] =
    "Usage: snake serve [OPTIONS]\n"
    "Serves the browser game and its leaderboard, and prints the URL.\n"
    "\n"
    "  --port N         the port, or 0 for any free one (8080)\n"
    "  --bind ADDR      the address to listen on (127.0.0.1)\n"
    "  --data DIR       where leaderboard.db is kept ($XDG_DATA_HOME/snake)\n"
    "  --rate N         submissions a minute per client, or 0 for no limit (30)\n"
    "  --connections N  connections at once (512)\n"
    "  --idle SECONDS   how long a silent connection is kept (15)\n"
    "  --trust-proxy    take a client's address from the end of X-Forwarded-For\n"
    "  --help           show this help\n"
    "\n"
    "In place of serving, and safe while a server runs:\n"
    "  --remove ID      remove an entry\n"
    "  --open NAME      let anyone send under a name, as when its secret is lost\n"
    "  --backup FILE    copy the database to a new file\n";

enum { PORT, BIND, DATA, RATE, CONNECTIONS, IDLE, TRUST_PROXY, REMOVE, OPEN, BACKUP, HELP };

static const Flag flags[] = {
    [PORT] = {"port", .value = "N"},
    [BIND] = {"bind", .value = "ADDR"},
    [DATA] = {"data", .value = "DIR"},
    [RATE] = {"rate", .value = "N"},
    [CONNECTIONS] = {"connections", .value = "N"},
    [IDLE] = {"idle", .value = "SECONDS"},
    [TRUST_PROXY] = {.name = "trust-proxy"},
    [REMOVE] = {"remove", .value = "ID"},
    [OPEN] = {"open", .value = "NAME"},
    [BACKUP] = {"backup", .value = "FILE"},
    [HELP] = {.name = "help"},
};

typedef struct {
    const char *bind, *data, *backup, *open;
    uint32_t port, remove;
    Limits limits;
    bool wants_help;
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
    Http *http = listener < 0 ? NULL : http_start(listener, board, options->limits, error);
    if (!http)
        return false;
    puts(url);
    fflush(stdout);
    for (int number = SIGALRM; number == SIGALRM; sigwait(&awaited, &number)) {
        http_drop_slow_clients(http);
        alarm(1);
    }
    http_stop(http);
    return true;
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
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    return run(&options, &error) ? 0 : complain(1, &error);
}
