#include "host/host.h"

#include "base/languages.h"
#include "base/memory.h"
#include "bots/bot.h"
#include "host/exchange.h"
#include "host/network.h"
#include "host/room_socket.h"
#include "host/storage.h"
#include "os/system.h"
#include "po/built_in.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

// How long a closing game waits for a locked database.
#define CLOSING_PATIENCE MILLISECONDS(10000)

typedef struct {
    const char *command;
    Bot *bot;      // from a game's first question to its end
    Job *question; // the latest, until it is answered
} BotSeat;

struct Host {
    App *app;
    Storage storage;
    Network network;
    RoomSocket *socket; // or NULL
    Listening listening;
    BotSeat seats[MAX_SNAKES];
    bool tells_bots_last;
    void (*on_record)(const char *replay);
    const char *(*copy)(const char *text);
    // Apart, so that no locked database, slow network or lingering child delays saving a file.
    Worker file_worker, score_worker, network_worker, child_worker;

    pthread_mutex_t mutex; // guards the rest
    JobQueue done;
    void (*wake)(void *context);
    void *wake_context;
};

static void deliver(Job *job, void *context) {
    Host *host = context;
    pthread_mutex_lock(&host->mutex);
    queue_push(&host->done, job);
    if (host->wake)
        host->wake(host->wake_context);
    pthread_mutex_unlock(&host->mutex);
}

static Job *take_done(Host *host) {
    pthread_mutex_lock(&host->mutex);
    Job *job = queue_pop(&host->done);
    pthread_mutex_unlock(&host->mutex);
    return job;
}

Host *host_open(const HostOptions *options, const AppOptions *app_options) {
    Host *host = allocate(1, sizeof *host);
    host->storage.record_path = options->record_path;
    host->storage.deadline = TIME_NEVER;
    network_init(&host->network);
    for (int i = 0; i < MAX_SNAKES; i++)
        host->seats[i].command = options->own_bot ? options->own_bot : options->bot_commands[i];
    host->tells_bots_last = options->tells_bots_last;
    host->listening = options->listening;
    host->on_record = options->on_record;
    worker_init(&host->file_worker, deliver, host);
    worker_init(&host->score_worker, deliver, host);
    worker_init(&host->network_worker, deliver, host);
    worker_init(&host->child_worker, deliver, host);
    pthread_mutex_init(&host->mutex, NULL);

    AppOptions completed = *app_options;
    completed.unix_time = time(NULL);
    completed.utc_offset = clock_utc_offset;
    // Seeds need only differ from run to run.
    completed.entropy = (uint32_t)(clock_now() ^ completed.unix_time ^ (process_own_id() << 16));
    completed.locales = system_languages();
    // What a game without a screen says is for scripts.
    if (completed.room.is_headless)
        completed.settings.language = 1 + LANGUAGE_ENGLISH;
    else
        offer_built_in_languages();
    host->app = app_create(&completed, clock_now());

    return host;
}

App *host_app(Host *host) {
    return host->app;
}

void host_set_waker(Host *host, void (*wake)(void *context), void *context) {
    pthread_mutex_lock(&host->mutex);
    host->wake = wake;
    host->wake_context = context;
    if (wake && host->done.first)
        wake(context);
    pthread_mutex_unlock(&host->mutex);
}

void host_set_clipboard(Host *host, const char *(*copy)(const char *text)) {
    host->copy = copy;
}

static void drop_question(BotSeat *seat) {
    if (seat->question)
        job_destroy(seat->question);
    seat->question = NULL;
}

static void ask_bot(Host *host, Job *job) {
    BotSeat *seat = &host->seats[job->request.snake];
    if (!seat->bot)
        seat->bot = bot_start(seat->command, job->request.snake, true, &job->reply.message);
    if (!seat->bot) {
        job->reply.failed = true;
        deliver(job, host);
        return;
    }
    bot_ask(seat->bot, job->request.game);
    drop_question(seat);
    seat->question = job;
}

static void collect_answer(Host *host, BotSeat *seat, Time now) {
    if (!seat->question)
        return;
    Reply *reply = &seat->question->reply;
    BotState state = bot_collect(seat->bot, 0, &reply->direction, &reply->message);
    if (state == BOT_THINKING)
        return;
    reply->failed = state == BOT_EXITED;
    app_reply(host->app, &seat->question->request, reply, now);
    drop_question(seat);
}

static void serve_bot_ending(Job *job, void *bots) {
    (void)job;
    for (int i = 0; i < MAX_SNAKES; i++)
        bot_end(((Bot **)bots)[i]);
}

// The app has moved on by now, so the game is played again from its replay.
static void serve_bot_last_state(Job *job, void *bots) {
    const char *text = job->request.text;
    Replay *replay = allocate(1, sizeof *replay);
    if (text && replay_read(replay, text, strlen(text), &(Error){0}) == REPLAY_SOUND) {
        Playback playback;
        playback_open(&playback, replay);
        playback_seek(&playback, replay->outcome.ticks);
        for (int i = 0; i < MAX_SNAKES; i++)
            bot_tell_last(((Bot **)bots)[i], playback.game);
        playback_close(&playback);
        replay_release(replay);
    }
    free(replay);
    serve_bot_ending(job, bots);
}

// Empties the seats, and returns their bots in an array to free().
static Bot **unseat_bots(Host *host) {
    Bot **bots = allocate(MAX_SNAKES, sizeof(Bot *));
    for (int i = 0; i < MAX_SNAKES; i++) {
        drop_question(&host->seats[i]);
        bots[i] = host->seats[i].bot;
        host->seats[i].bot = NULL;
    }
    return bots;
}

static void serve_hosting(Job *job, void *where) {
    job->reply.text = job->memory = allocate(1, URL_SIZE);
    job->reply.failed = !own_server_start(*(Listening *)where, job->memory, &job->reply.message);
}

static void assign(Worker *worker, Job *job, void (*serve)(Job *, void *), void *context) {
    job->serve = serve;
    job->context = context;
    worker_add(worker, job);
}

static void close_socket(Host *host) {
    if (host->socket)
        assign(&host->child_worker, allocate(1, sizeof(Job)), serve_socket_closing, host->socket);
    host->socket = NULL;
}

static void use_socket(Host *host, Job *job) {
    RequestKind kind = job->request.kind;
    if (kind == REQUEST_CONNECT || kind == REQUEST_DISCONNECT)
        close_socket(host);
    if (kind == REQUEST_CONNECT)
        host->socket = room_socket_open(job->request.key, deliver, host, &job->reply.message);
    if (host->socket && kind != REQUEST_SEND) {
        room_socket_await(host->socket, job);
        return;
    }
    if (host->socket)
        room_socket_send(host->socket, job->request.text);
    job->reply.failed = !host->socket && kind != REQUEST_DISCONNECT;
    deliver(job, host);
}

static void start_job(Host *host, const Request *request) {
    Job *job = allocate(1, sizeof *job);
    job->request = *request;
    if (request->kind == REQUEST_RECORD && host->on_record)
        host->on_record(request->text);
    if (request_uses_socket(request->kind)) {
        use_socket(host, job);
    } else if (request->kind == REQUEST_SAVE_GIF) {
        assign(&host->child_worker, job, serve_gif, NULL);
    } else if (request->kind == REQUEST_HOST) {
        assign(&host->child_worker, job, serve_hosting, &host->listening);
    } else if (request->kind == REQUEST_COPY) {
        job->reply.text = host->copy ? host->copy(request->text) : NULL;
        deliver(job, host);
    } else if (request_uses_scores(request->kind)) {
        assign(&host->score_worker, job, serve_scores, &host->storage);
    } else if (request_uses_network(request->kind)) {
        assign(&host->network_worker, job, serve_network, &host->network);
    } else if (request->kind == REQUEST_ASK_BOT) {
        ask_bot(host, job);
    } else if (request->kind == REQUEST_END_BOTS) {
        job->memory = unseat_bots(host);
        assign(&host->child_worker, job,
               host->tells_bots_last ? serve_bot_last_state : serve_bot_ending, job->memory);
    } else {
        assign(&host->file_worker, job, serve_file, &host->storage);
    }
}

// Returns whether there were any.
static bool start_requests(Host *host) {
    bool any = false;
    for (Request request; app_take_request(host->app, &request); any = true)
        start_job(host, &request);
    return any;
}

void host_pump(Host *host, Time now) {
    app_set_unix_time(host->app, time(NULL));
    // Input since the last pump may have asked a bot about a game that is about to move on.
    start_requests(host);
    for (Job *job; (job = take_done(host)); job_destroy(job))
        app_reply(host->app, &job->request, &job->reply, now);
    for (int i = 0; i < MAX_SNAKES; i++)
        collect_answer(host, &host->seats[i], now);
    app_advance(host->app, now);
    start_requests(host);
}

void host_input(Host *host, const Input *input) {
    app_set_unix_time(host->app, time(NULL));
    app_input(host->app, input, clock_now());
}

// A reply can lead to one more thing to save, such as that a score has been sent.
static bool finish_saving(Host *host, Error *error) {
    bool saved = true;
    start_requests(host);
    do {
        worker_finish(&host->network_worker);
        worker_finish(&host->file_worker);
        worker_finish(&host->score_worker);
        for (Job *job; (job = take_done(host)); job_destroy(job)) {
            RequestKind kind = job->request.kind;
            if (saved && job->reply.failed && job->reply.message.text[0] && request_writes(kind))
                saved = fail(error, "%s", job->reply.message.text);
            if (request_writes(kind) || (kind == REQUEST_SUBMIT && job->reply.rank))
                app_reply(host->app, &job->request, &job->reply, clock_now());
        }
    } while (start_requests(host));
    return saved;
}

bool host_close(Host *host, Error *error) {
    host_set_waker(host, NULL, NULL);
    network_cancel(&host->network);
    host->storage.deadline = clock_now() + CLOSING_PATIENCE;
    bool closed = finish_saving(host, error);
    if (closed && app_failure(host->app))
        closed = fail(error, "%s", app_failure(host->app));

    start_job(host, &(Request){.kind = REQUEST_END_BOTS});
    close_socket(host);
    worker_release(&host->child_worker);
    worker_release(&host->network_worker);
    worker_release(&host->file_worker);
    worker_release(&host->score_worker);
    for (Job *job; (job = take_done(host));)
        job_destroy(job);

    network_release(&host->network);
    pthread_mutex_destroy(&host->mutex);
    app_destroy(host->app);
    free(host);
    return closed;
}
