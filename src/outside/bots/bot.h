// A program that steers a snake: a state line in, an answer line out. Its n-th
// line answers the n-th question, so a late answer is never taken for a later
// tick. Nothing that it does can block a call for longer than is stated here.
// One thread at a time may use a Bot.
#pragma once

#include "base/text.h"
#include "engine/game.h"

typedef struct Bot Bot;

// Runs a shell command, for one game. On screen, its standard error is kept off
// the terminal, and its last line there is quoted if it exits. NULL on failure.
Bot *bot_start(const char *command, int snake, bool on_screen, Error *error);

// Sends the state without blocking, and gives up on the question before.
void bot_ask(Bot *bot, const Game *game);

typedef enum {
    BOT_THINKING, // no answer yet, or it was collected already
    BOT_ANSWERED,
    BOT_UNUSABLE, // its answer is unreadable, or it is not reading: go straight on
    BOT_EXITED,   // now and on every later call
} BotState;

// Waits up to `wait_ms`, which may be 0, for the answer to the latest question.
// `direction` is DIR_NONE unless it answered; `error` is set for the last two states.
// BOT_EXITED may take a second longer, to learn why.
// A caller with a clock needs no thread: it collects just before each tick.
BotState bot_collect(Bot *bot, int wait_ms, Direction *direction, Error *error);

// Sends the state in which its game ended, which needs no answer. It waits up to a second for the
// bot to take it. Accepts NULL.
void bot_tell_last(Bot *bot, const Game *game);

// Closes its input, waits up to a second for it to exit, and kills all that it
// started. Accepts NULL.
void bot_end(Bot *bot);

// The direction that a line of any bytes names, or DIR_NONE.
Direction bot_parse_answer(const char *line, size_t size);
