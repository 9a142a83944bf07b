// The command line: one table of commands and one of options, for parsing and for help.
#pragma once

#include "app/settings.h"
#include "os/arguments.h"

typedef enum {
    COMMAND_PLAY,
    COMMAND_SIM,
    COMMAND_REPLAY,
    COMMAND_VERIFY,
    COMMAND_SCORES,
    COMMAND_EXPORT,
    COMMAND_LINK,
    COMMAND_GIF,
    COMMAND_LEVEL_CHECK,
    COMMAND_LEVEL_EDIT,
    COMMAND_LEVEL_LIST,
    COMMAND_HOST,
    COMMAND_JOIN,
    COMMAND_SERVE, // this and the next are other programs, which read their own options
    COMMAND_SUBMIT,
    COMMAND_COUNT,
} CommandId;

typedef struct {
    const char *name;    // empty for playing
    const char *operand; // such as "FILE", or empty for none; a second names a file to write
    const char *help;
} Command;

typedef enum {
    OPTION_MODE, // the rules, which --daily sets
    OPTION_SIZE,
    OPTION_SPEED,
    OPTION_SEED,
    OPTION_FOODS,
    OPTION_TWIST,
    OPTION_GOAL,
    OPTION_LEVEL,
    OPTION_DAILY, // the other game options
    OPTION_LOOK,
    OPTION_RECORD,
    OPTION_AUTOPILOT,
    OPTION_BOT,
    OPTION_SEAT,
    OPTION_MOVES, // the rest
    OPTION_TRACE,
    OPTION_GAMES,
    OPTION_MAX_TICKS,
    OPTION_BOT_TIMEOUT,
    OPTION_BOT_LAST_STATE,
    OPTION_WINDOW,
    OPTION_TERMINAL,
    OPTION_SERVER,
    OPTION_NAME,
    OPTION_HEADLESS,
    OPTION_BIND,
    OPTION_PORT,
    OPTION_JSON,
    OPTION_CHALLENGE,

    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT,
} OptionId;

#define BIT(n) (1U << (n))
enum { GAME_OPTIONS = BIT(OPTION_MOVES) - 1 };

typedef struct {
    Flag flag;
    unsigned commands; // a BIT() for each that takes it
    unsigned excludes; // a BIT() for each option that it contradicts
    const char *help;
} Option;

const Command *command_get(CommandId id);
const Option *option_get(OptionId id);

// Its strings point into the arguments.
typedef struct {
    CommandId command;
    char **arguments; // all of them, from the program's name to NULL
    const char *file; // or link, or id
    const char *output;
    unsigned given; // a BIT() for each option
    Rules rules;    // not yet settled, and without the level
    uint32_t seed, games, max_ticks, bot_timeout_ms;
    LookId look;
    Seat seats[MAX_SNAKES];
    const char *bot_commands[MAX_SNAKES];
    const char *level, *record, *moves, *server, *name, *bind, *port;
} Options;

// Reads no file. Failure means wrong usage.
bool options_parse(Options *options, char **arguments, Error *error);

static inline bool is_given(const Options *options, OptionId id) {
    return options->given & BIT(id);
}
