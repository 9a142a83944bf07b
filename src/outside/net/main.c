// snake-net, which keeps HTTP out of the game. It is `snake submit`, and it
// answers the game's own requests (see host/network.c) on standard output:
//   leaders URL QUERY   a line "ID RANK SCORE TICKS WON_MS MS IS_NAMED NAME" for each entry
//   tables URL QUERY    a line "NAMES KEY LEVEL" for each table
//   remove URL ID       nothing
//   replay URL ID       the replay
//   send URL NAME       the name's rank, after sending the replay on standard input
//   qr URL LINK         the link's QR code
//   socket URL -        relays a WebSocket: see relay.h
// These fail with a line on standard error, and EXIT_TRY_LATER if trying later may help. A further
// argument is the language of that line.
#include "base/languages.h"
#include "base/memory.h"
#include "host/host.h"
#include "host/load.h"
#include "host/network.h"
#include "host/secret_file.h"
#include "net/client.h"
#include "net/relay.h"
#include "os/arguments.h"
#include "os/files.h"
#include "os/streams.h"
#include "po/built_in.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char help[] =
    "Usage: snake submit FILE --server URL --name NAME\n"
    "Sends a replay to a leaderboard, and prints its entry as JSON.\n"
    "Sending it again is safe. The first to send under a name holds it, by the secret\n"
    "in secret.txt, beside your scores. Copy that file to use the name elsewhere.\n"
    "\n"
    "  --server URL  the leaderboard (the one in your settings)\n"
    "  --name NAME   your name, of 1 to 24 characters (the one in your settings)\n"
    "  --help        show this help\n";

enum { SERVER, NAME, HELP };

static const Flag flags[] = {
    [SERVER] = {"server", .value = "URL"},
    [NAME] = {"name", .value = "NAME"},
    [HELP] = {.name = "help"},
};

// A secret that could not be stored would lock its owner out, so a game then goes without.
static bool add_secret(Client *client) {
    static char secret[SECRET_SIZE];
    SecretState state = secret_file_find(secret, &client->error);
    client->secret = state == SECRET_KEPT ? secret : NULL;
    return state != SECRET_UNREADABLE;
}

static int submit_file(const char *path, const char *server, const char *name) {
    Client client = {.server = server};
    // Reading it here names a bad line, undoes any odd encoding, and sends no other kind of file.
    Replay replay;
    if (!load_replay(&replay, path, &client.error))
        return complain(1, &client.error);
    char *text = replay_write(&replay);
    replay_release(&replay);
    Leader entry;
    bool listed = add_secret(&client) && client_submit(&client, name, text, false, &entry);
    free(text);
    if (!listed)
        return complain(1, &client.error);
    printf("{\"id\":%" PRId64 ",\"score\":%d,\"rank\":%d}\n", entry.id, entry.points, entry.rank);
    if (fflush(stdout) == 0)
        return 0;
    fail(&client.error, "cannot write to standard output: %s", strerror(errno));
    return complain(1, &client.error);
}

static bool check_given(int id, const char *value, Error *error) {
    if (!value[0])
        return fail(error, "no %s was given; use --%s %s", flags[id].name, flags[id].name,
                    flags[id].value);
    return (id == SERVER ? check_server : check_name)(value, error) ||
           fail(error, "--%s, or its setting: %s", flags[id].name, error->text);
}

static int submit(char **words) {
    Error error;
    Settings settings = host_load_settings(&error);
    const char *values[] = {[SERVER] = settings.server, [NAME] = settings.name};
    Arguments arguments;
    arguments_open(&arguments, words, NULL);
    for (int id = 0; id < COUNT_OF(flags); id++)
        arguments_allow(&arguments, id, &flags[id]);
    const char *file = NULL, *value;
    int files = 0;
    for (int id; (id = arguments_next(&arguments, &value, &error)) != ARGUMENTS_END;) {
        if (id == HELP || id == ARGUMENT_WRONG)
            return id == HELP ? fputs(help, stdout) < 0 : complain(2, &error);
        files += id == ARGUMENT_OPERAND;
        *(id == ARGUMENT_OPERAND ? &file : &values[id]) = value;
    }
    bool usable =
        (files == 1 || fail(&error, "give one file: snake submit FILE --server URL --name NAME")) &&
        check_given(SERVER, values[SERVER], &error) && check_given(NAME, values[NAME], &error);
    return usable ? submit_file(file, values[SERVER], values[NAME]) : complain(2, &error);
}

static void print_leader(const Leader *entry) {
    printf("%" PRId64 " %d %d %" PRIu32 " %" PRId64 " %" PRId64 " %d %s\n", entry->id, entry->rank,
           entry->points, entry->ticks, entry->time_ms, entry->duration_ms, entry->is_named,
           entry->name);
}

// Takes the text, which may be NULL.
static bool print_text(char *text) {
    bool printed = text && fputs(text, stdout) >= 0;
    free(text);
    return printed;
}

static bool send_input(Client *client, const char *name) {
    Text replay = {0};
    Leader entry = {0};
    bool listed =
        read_all(STDIN_FILENO, MAX_REPLAY_BYTES, &replay) == 0
            ? add_secret(client) && client_submit(client, name, replay.chars, true, &entry)
            : fail(&client->error, "the replay is too large to send");
    free(replay.chars);
    return listed && printf("%d\n", entry.rank) > 0;
}

static int serve_game(const char *verb, const char *server, const char *detail) {
    Client client = {.server = server};
    bool done = strcmp(verb, "leaders") == 0  ? client_leaders(&client, detail, print_leader)
                : strcmp(verb, "tables") == 0 ? print_text(client_tables(&client, detail))
                : strcmp(verb, "remove") == 0
                    ? add_secret(&client) && client.secret && client_remove(&client, detail)
                : strcmp(verb, "replay") == 0 ? print_text(client_replay(&client, detail))
                : strcmp(verb, "qr") == 0     ? print_text(client_qr(&client, detail))
                : strcmp(verb, "socket") == 0 ? relay(&client)
                : strcmp(verb, "send") == 0   ? send_input(&client, detail)
                                            : fail(&client.error, "unknown request '%.40s'", verb);
    if (done)
        return 0;
    fprintf(stderr, "%s\n", client.error.text);
    return client.may_retry ? EXIT_TRY_LATER : 1;
}

int main(int count, char **arguments) {
    streams_open();
    if (count > 1 && text_matches(arguments[1], "submit"))
        return submit(arguments + 1);
    if (count == 5) {
        offer_built_in_languages();
        language_choose(language_among(arguments[4]));
    }
    if (count == 4 || count == 5)
        return serve_game(arguments[1], arguments[2], arguments[3]);
    fputs("snake: this program is started by `snake`; try `snake submit --help`\n", stderr);
    return 2;
}
