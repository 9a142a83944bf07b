#include "bots/bot.h"

#include "base/memory.h"
#include "bots/json_lines.h"
#include "os/clock.h"
#include "os/pipes.h"
#include "os/process.h"
#include "os/streams.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_LINE_BYTES = 200, GRACE_MS = 1000, EXIT_CHECK_MS = 50, READS_AT_ONCE = 16 };

// Lines from a pipe, in fixed memory.
typedef struct {
    int fd; // -1 after its end
    char bytes[4096];
    size_t next, end;
    char line[MAX_LINE_BYTES + 1]; // the start of the line being read
    size_t length;
    bool too_long, complete;
} PipeReader;

struct Bot {
    Process process;
    char *command;
    int snake;
    uint64_t walls_seen;

    Text question; // is being sent, from `sent` on
    size_t sent;
    bool is_asked; // the latest question has yet to be collected
    bool was_deaf; // and could not be sent, as the one before it still fills the pipe
    uint32_t owed; // answers, the last of which is to the latest question sent
    PipeReader answers, errors;
    char last_words[MAX_LINE_BYTES + 1];
};

Bot *bot_start(const char *command, int snake, bool on_screen, Error *error) {
    Process process;
    if (!process_start_shell(&process, command, on_screen && stream_is_terminal(stderr), error))
        return NULL;
    pipe_stop_blocking(process.input);
    pipe_stop_blocking(process.output);
    pipe_stop_blocking(process.errors);

    Bot *bot = allocate(1, sizeof *bot);
    bot->process = process;
    bot->command = text_copy(command);
    bot->snake = snake;
    bot->answers.fd = process.output;
    bot->errors.fd = process.errors;
    return bot;
}

static bool refill(PipeReader *reader) {
    ptrdiff_t count =
        reader->fd < 0 ? 0 : pipe_read(reader->fd, reader->bytes, sizeof reader->bytes);
    if (count == PIPE_CLOSED)
        reader->fd = -1;
    reader->next = 0;
    reader->end = (size_t)MAX(count, 0);
    return count > 0;
}

// Returns whether `line` now holds a whole line. `reads` is a budget, so that a
// flood cannot keep the caller here.
static bool read_line(PipeReader *reader, int *reads) {
    if (reader->complete)
        reader->length = reader->too_long = reader->complete = false;
    while (!reader->complete &&
           (reader->next < reader->end || ((*reads)-- > 0 && refill(reader)))) {
        char byte = reader->bytes[reader->next++];
        if (byte == '\n')
            reader->complete = true;
        else if (reader->length < MAX_LINE_BYTES)
            reader->line[reader->length++] = byte;
        else
            reader->too_long = true;
    }
    // The last line needs no newline.
    reader->complete |= reader->fd < 0 && reader->length > 0;
    reader->line[reader->length] = '\0';
    return reader->complete;
}

static bool is_sending(const Bot *bot) {
    return bot->sent < bot->question.length;
}

static void send_more(Bot *bot) {
    if (!is_sending(bot))
        return;
    size_t rest = bot->question.length - bot->sent;
    ptrdiff_t count = pipe_write(bot->process.input, bot->question.chars + bot->sent, rest);
    // One that has closed its input may still answer.
    bot->sent += count == PIPE_CLOSED ? rest : (size_t)count;
}

static void send_state(Bot *bot, const Game *game, bool is_last) {
    char *state = state_json(game, bot->snake, is_last, &bot->walls_seen);
    text_append(&bot->question, state, strlen(state));
    text_append(&bot->question, "\n", 1);
    free(state);
    send_more(bot);
}

void bot_ask(Bot *bot, const Game *game) {
    send_more(bot);
    bot->is_asked = true;
    bot->was_deaf = is_sending(bot);
    if (bot->was_deaf)
        return;
    bot->question.length = bot->sent = 0;
    bot->owed++;
    send_state(bot, game, false);
}

static void keep_last_words(Bot *bot) {
    for (int reads = READS_AT_ONCE; read_line(&bot->errors, &reads);)
        if (bot->errors.length > 0)
            memcpy(bot->last_words, bot->errors.line, sizeof bot->last_words);
}

// Passes over late answers, and returns whether the one that is wanted has come.
static bool read_answer(Bot *bot) {
    for (int reads = READS_AT_ONCE; bot->owed > 0 && read_line(&bot->answers, &reads);)
        if (--bot->owed == 0)
            return !bot->was_deaf;
    return false;
}

static BotState report_exit(Bot *bot, Error *error) {
    // Its pipes close a moment before it can be reaped.
    bool has_exited = process_wait(&bot->process, GRACE_MS);
    if (!has_exited)
        fail(error, "the bot '%.100s' closed its output before the game ended", bot->command);
    else if (bot->process.signal)
        fail(error, "the bot '%.100s' was ended by signal %d before the game ended", bot->command,
             bot->process.signal);
    else
        fail(error, "the bot '%.100s' exited with status %d before the game ended", bot->command,
             bot->process.status);
    keep_last_words(bot);
    if (*bot->last_words)
        fail(error, "%s; it said: %s", error->text, bot->last_words);
    else
        fail(error, "%s; it must answer until its input closes", error->text);
    return BOT_EXITED;
}

static BotState check(Bot *bot, Direction *direction, Error *error) {
    send_more(bot);
    keep_last_words(bot);
    // Asked first, so that all it wrote before it exited is read below. A child
    // of its own may be holding the pipe open.
    bool has_exited = process_wait(&bot->process, 0);
    if (read_answer(bot)) {
        const PipeReader *answer = &bot->answers;
        bot->is_asked = false;
        *direction = answer->too_long ? DIR_NONE : bot_parse_answer(answer->line, answer->length);
        if (*direction != DIR_NONE)
            return BOT_ANSWERED;
        fail(error, "the bot answered '%.40s'; use up, down, left or right", answer->line);
        return BOT_UNUSABLE;
    }
    if (bot->is_asked && (has_exited || bot->answers.fd < 0))
        return report_exit(bot, error);
    if (bot->is_asked && bot->was_deaf) {
        bot->is_asked = false;
        fail(error, "the bot is not reading its input");
        return BOT_UNUSABLE;
    }
    return BOT_THINKING;
}

BotState bot_collect(Bot *bot, int wait_ms, Direction *direction, Error *error) {
    Time deadline = clock_now() + MILLISECONDS(wait_ms);
    *direction = DIR_NONE;
    for (;;) {
        BotState state = check(bot, direction, error);
        Time left = deadline - clock_now();
        if (state != BOT_THINKING || !bot->is_asked || left <= 0)
            return state;
        pipes_wait(bot->answers.fd, bot->errors.fd, is_sending(bot) ? bot->process.input : -1,
                   (int)MIN(left / 1000 + 1, EXIT_CHECK_MS));
    }
}

void bot_tell_last(Bot *bot, const Game *game) {
    if (!bot)
        return;
    Time deadline = clock_now() + MILLISECONDS(GRACE_MS);
    for (send_state(bot, game, true); is_sending(bot) && clock_now() < deadline; send_more(bot))
        pipes_wait(-1, -1, bot->process.input, EXIT_CHECK_MS);
}

void bot_end(Bot *bot) {
    if (!bot)
        return;
    // One that floods, or does not read, will not notice that its input has ended.
    bool is_unruly = bot->answers.next < bot->answers.end || is_sending(bot);
    process_end(&bot->process, is_unruly ? 0 : GRACE_MS);
    free(bot->question.chars);
    free(bot->command);
    free(bot);
}
