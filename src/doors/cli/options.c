#include "cli/options.h"

#include "base/memory.h"
#include "cli/moves.h"
#include "os/local_network.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <time.h>

enum { DEFAULT_BOT_TIMEOUT_MS = 500, MAX_BOT_TIMEOUT_MS = 3600 * 1000 };

static const char *command_name_at(int i) {
    return command_get((CommandId)(i + 1))->name;
}

static const char *look_name_at(int i) {
    return look_get((LookId)i)->name;
}

// Turns `help level check` into `level check --help`.
static void respell_help(char **words) {
    if (!*words || !text_matches(*words, "help"))
        return;
    for (; words[1] && *words[1] != '-'; words++)
        words[0] = words[1];
    *words = "--help";
}

// Takes the one or two words that name a command, if the arguments begin with one.
static bool take_command(Options *options, char ***rest, Error *error) {
    const char *first = **rest;
    if (!first || *first == '-')
        return true;
    const char *second = *++*rest;
    Text name = {0};
    text_add(&name, "%s", first);
    if (text_matches(first, "level") && second && *second != '-')
        text_add(&name, " %s", *(*rest)++);

    // `level` alone has no help of its own.
    bool wants_help = text_matches(name.chars, "level") && second && !strcmp(second, "--help");
    int index = -1;
    bool known = wants_help || parse_choice(name.chars, "'%.40s' is not a command; use %s",
                                            command_name_at, COMMAND_COUNT - 1, &index, error);
    options->command = (CommandId)(index + 1);
    options->given |= wants_help ? BIT(OPTION_HELP) : 0;
    free(name.chars);
    return known;
}

static bool take_text(const char *text, const char **out, Error *error) {
    *out = text;
    return text[strspn(text, " ")] || fail(error, "the value is empty");
}

static bool take_seat(Options *options, const char *text, Error *error) {
    if (options->rules.snakes == MAX_SNAKES)
        return fail(error, "too many seats; a board holds 2 to %d snakes", MAX_SNAKES);
    int snake = options->rules.snakes++;
    if (strncasecmp(text, "bot:", 4) == 0) {
        options->seats[snake] = SEAT_BOT;
        return take_text(text + 4, &options->bot_commands[snake], error) ||
               fail(error, "the bot has no command; use bot:COMMAND");
    }
    for (Seat seat = SEAT_HUMAN; seat <= SEAT_HARD; seat++) {
        if (text_matches(text, seat_name(seat))) {
            options->seats[snake] = seat;
            return true;
        }
    }
    return fail(error, "'%.40s' is not a seat; use human, easy, medium, hard or bot:COMMAND", text);
}

static bool take_look(Options *options, const char *text, Error *error) {
    int look = 0;
    bool known =
        parse_choice(text, "'%.40s' is not a look; use %s", look_name_at, LOOK_COUNT, &look, error);
    options->look = (LookId)look;
    return known;
}

static bool is_address(const char *text) {
    return is_network_address(text) || text_matches(text, "localhost");
}

static bool take_value(Options *options, OptionId id, const char *text, Error *error) {
    switch (id) {
    case OPTION_SEED:
        return parse_number(text, 0, UINT32_MAX, &options->seed, error);
    case OPTION_LEVEL:
        return take_text(text, &options->level, error);
    case OPTION_DAILY:
        return parse_date(text, &options->rules.daily, error);
    case OPTION_LOOK:
        return take_look(options, text, error);
    case OPTION_RECORD:
        return take_text(text, &options->record, error);
    case OPTION_BOT:
        return take_text(text, &options->bot_commands[0], error);
    case OPTION_SEAT:
        return take_seat(options, text, error);
    case OPTION_MOVES:
        options->moves = text;
        return moves_check(text, error);
    case OPTION_GAMES:
        return parse_number(text, 1, UINT32_MAX, &options->games, error);
    case OPTION_MAX_TICKS:
        return parse_number(text, 0, UINT32_MAX, &options->max_ticks, error);
    case OPTION_BOT_TIMEOUT:
        return parse_number(text, 1, MAX_BOT_TIMEOUT_MS, &options->bot_timeout_ms, error);
    case OPTION_NAME:
        options->name = text;
        return check_name(text, error);
    case OPTION_BIND:
        options->bind = text;
        return is_address(text) ||
               fail(error, "'%.40s' is not an address; use one such as 0.0.0.0 or ::1", text);
    case OPTION_PORT:
        options->port = text;
        return parse_number(text, 0, UINT16_MAX, &(uint32_t){0}, error);
    case OPTION_SERVER:
        options->server = text;
        return !*text || check_server(text, error);
    default:
        return parse_rule(&options->rules, option_get(id)->flag.name, text, error);
    }
}

static bool take_option(Options *options, OptionId id, const char *value, Error *error) {
    options->given |= BIT(id);
    if (id == OPTION_DAILY && !value)
        options->rules.daily = date_at(time(NULL));
    return !value || take_value(options, id, value, error) ||
           fail(error, "--%s: %s", option_get(id)->flag.name, error->text);
}

static const char *operand_word(const Command *command) {
    return text_matches(command->operand, "link") ? "link" : "file";
}

static bool writes_a_file(const Command *command) {
    return strchr(command->operand, ' ') != NULL;
}

static bool take_file(Options *options, const char *word, Error *error) {
    const Command *command = command_get(options->command);
    if (!*command->operand)
        return fail(error, "'%.40s' was not expected; snake%s%s takes only options here", word,
                    options->command ? " " : "", command->name);
    if (options->output)
        return fail(error, "'%.40s' was not expected; use snake %s %s", word, command->name,
                    command->operand);
    if (options->file && !writes_a_file(command))
        return fail(error, "'%.40s' was not expected; snake %s takes one %s", word, command->name,
                    operand_word(command));
    *(options->file ? &options->output : &options->file) = word;
    return true;
}

static bool check_contradictions(const Options *options, Error *error) {
    for (OptionId a = 0; a < OPTION_COUNT; a++)
        for (OptionId b = 0; b < OPTION_COUNT; b++)
            if (is_given(options, a) && is_given(options, b) && option_get(a)->excludes & BIT(b))
                return fail(error, "--%s cannot go with --%s; use one or the other",
                            option_get(a)->flag.name, option_get(b)->flag.name);
    return true;
}

static bool check_seats(const Options *options, Error *error) {
    int count = options->rules.snakes;
    if (options->command == COMMAND_JOIN)
        return count <= 1 || fail(error, "give one --seat, for what steers your snake");
    if (options->command != COMMAND_HOST)
        return count != 1 ||
               fail(error, "one --seat is too few; give one for each of 2 to 4 snakes");
    for (int i = 1; i < count; i++)
        if (options->seats[i] == SEAT_BOT)
            return fail(error, "only the first --seat can be a bot; make the other human, and let "
                               "the bot take it with snake join");
    return true;
}

static bool check_sim(const Options *options, Error *error) {
    bool has_human = false;
    for (int i = 0; i == 0 || i < options->rules.snakes; i++)
        has_human |= options->seats[i] == SEAT_HUMAN;
    if (has_human && !options->moves)
        return fail(error, is_given(options, OPTION_SEAT)
                               ? "a human seat in sim has no keys; give its turns with --moves"
                               : "sim needs a player; use --autopilot, --bot, --moves or --seat");
    if (options->moves && !has_human)
        return fail(error, "--moves has no snake to steer; add --seat human");

    const char *single = options->record                                     ? "--record"
                         : options->moves && moves_are_input(options->moves) ? "--moves -"
                         : options->rules.daily                              ? "--daily"
                                                                             : NULL;
    if (single && options->games > 1)
        return fail(error, "--games cannot go with %s, which is for one game", single);
    return true;
}

static bool finish(Options *options, Error *error) {
    if (is_given(options, OPTION_AUTOPILOT))
        options->seats[0] = SEAT_AUTOPILOT;
    if (is_given(options, OPTION_BOT))
        options->seats[0] = SEAT_BOT;
    // `sim` keeps the default that it was released with.
    bool is_versus = options->command == COMMAND_HOST ||
                     (options->command == COMMAND_PLAY && options->rules.snakes > 1);
    if (is_versus && !is_given(options, OPTION_MODE))
        options->rules.mode = MODE_ARENA;
    if (options->command == COMMAND_HOST)
        options->rules.snakes = MAX(options->rules.snakes, 2);
    const Command *command = command_get(options->command);
    if (*command->operand && !(writes_a_file(command) ? options->output : options->file))
        return fail(error, "no %s was given; use snake %s %s", operand_word(command), command->name,
                    command->operand);
    return check_contradictions(options, error) && check_seats(options, error) &&
           (options->command != COMMAND_SIM || check_sim(options, error));
}

// Stops at --help or --version, whatever follows them.
static bool take_arguments(Options *options, Arguments *arguments, Error *error) {
    while (!is_given(options, OPTION_HELP) && !is_given(options, OPTION_VERSION)) {
        const char *value;
        int id = arguments_next(arguments, &value, error);
        if (id == ARGUMENTS_END)
            return finish(options, error);
        if (id == ARGUMENT_WRONG)
            return false;
        if (id == ARGUMENT_OPERAND ? !take_file(options, value, error)
                                   : !take_option(options, (OptionId)id, value, error))
            return false;
    }
    return true;
}

bool options_parse(Options *options, char **arguments, Error *error) {
    *options = (Options){.arguments = arguments,
                         .seed = 1,
                         .games = 1,
                         .bot_timeout_ms = DEFAULT_BOT_TIMEOUT_MS,
                         .look = LOOK_OF_MODE};
    char **rest = arguments + (arguments[0] != NULL);
    respell_help(rest);
    if (!take_command(options, &rest, error))
        return false;
    if (options->command >= COMMAND_SERVE || !arguments[0])
        return true;

    char *command =
        text_format("snake%s%s", options->command ? " " : "", command_get(options->command)->name);
    Arguments reader;
    arguments_open(&reader, rest - 1, command);
    for (OptionId id = 0; id < OPTION_COUNT; id++)
        if (option_get(id)->commands & BIT(options->command))
            arguments_allow(&reader, (int)id, &option_get(id)->flag);
    bool usable = take_arguments(options, &reader, error);
    free(command);
    return usable;
}
