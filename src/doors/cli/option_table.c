#include "cli/options.h"

static const Command commands[COMMAND_COUNT] = {
    [COMMAND_PLAY] = {"", "", "Play Snake, in a window or in the terminal"},
    [COMMAND_SIM] = {"sim", "", "Play without a screen or a clock, and print JSON lines"},
    [COMMAND_REPLAY] = {"replay", "FILE", "Show a recorded game"},
    [COMMAND_VERIFY] = {"verify", "FILE", "Run a replay again and print its result line"},
    [COMMAND_SCORES] = {"scores", "", "List your scores"},
    [COMMAND_EXPORT] = {"export", "ID FILE", "Write the replay of a stored game, or of the `last`"},
    [COMMAND_LINK] = {"link", "FILE", "Print the share link of a replay or a level"},
    [COMMAND_GIF] = {"gif", "REPLAY FILE", "Draw a replay as an animated GIF"},
    [COMMAND_LEVEL_CHECK] = {"level check", "FILE", "Check a level and print its facts as JSON"},
    [COMMAND_LEVEL_EDIT] = {"level edit", "FILE", "Edit a level, or start a new one"},
    [COMMAND_LEVEL_LIST] = {"level list", "",
                            "Print a line of JSON for each stage of the campaign"},
    [COMMAND_HOST] = {"host", "", "Serve a room to the local network, and join it"},
    [COMMAND_JOIN] = {"join", "LINK", "Join a room"},
    [COMMAND_SERVE] = {"serve", "", "Serve the browser game, rooms and the leaderboard"},
    [COMMAND_SUBMIT] = {"submit", "FILE", "Send a replay to a leaderboard"},
};

enum {
    SIM = BIT(COMMAND_SIM),
    HOST = BIT(COMMAND_HOST),
    JOIN = BIT(COMMAND_JOIN),
    SOLO = BIT(COMMAND_PLAY) | SIM,
    GAMES = SOLO | HOST,
    SCREENS = BIT(COMMAND_PLAY) | BIT(COMMAND_REPLAY) | BIT(COMMAND_LEVEL_EDIT) | HOST | JOIN,
    SERVING = BIT(COMMAND_PLAY) | HOST,
    SCORES = BIT(COMMAND_SCORES),
    LINK = BIT(COMMAND_LINK),
    GIF = BIT(COMMAND_GIF),
    ALL = BIT(COMMAND_COUNT) - 1,

    RULES = BIT(OPTION_DAILY) - 1,
    SOLO_PLAYERS = BIT(OPTION_AUTOPILOT) | BIT(OPTION_BOT),
};

// clang-format off
static const Option options[OPTION_COUNT] = {
    [OPTION_MODE]        = {{"mode", "NAME", false}, GAMES | SCORES, 0, "one of the modes below"},
    [OPTION_SIZE]        = {{"size", "WxH", false}, GAMES, 0, "the board, from 4x4 to 256x256"},
    [OPTION_SPEED]       = {{"speed", "MS", false}, GAMES, 0,
                            "the length of a tick, from 10 to 2000 ms"},
    [OPTION_SEED]        = {{"seed", "N", false}, GAMES, 0,
                            "decides where food lands: 0 to 4294967295"},
    [OPTION_FOODS]       = {{"foods", "N", false}, GAMES, 0,
                            "foods on the board at once, from 1 to 64"},
    [OPTION_TWIST]       = {{"twist", "A,B", false}, GAMES, 0, "any of the twists below"},
    [OPTION_GOAL]        = {{"goal", "N", false}, GAMES, 0,
                            "the foods to eat to win, as quickly as you can"},
    [OPTION_LEVEL]       = {{"level", "NAME|FILE", false}, GAMES, BIT(OPTION_SIZE),
                            "one of the levels below, its number, or a file"},
    [OPTION_DAILY]       = {{"daily", "YYYY-MM-DD", true}, SOLO, RULES | BIT(OPTION_SEAT),
                            "the game of the day, in UTC; today's by default"},
    [OPTION_LOOK]        = {{"look", "NAME", false}, GAMES | SCREENS | GIF, 0,
                            "one of the looks below"},
    [OPTION_RECORD]      = {{"record", "FILE", false}, GAMES | JOIN, 0,
                            "write the game's replay to a file"},
    [OPTION_AUTOPILOT]   = {{"autopilot", NULL, false}, SOLO, 0, "let the computer play"},
    [OPTION_BOT]         = {{"bot", "COMMAND", false}, GAMES, BIT(OPTION_AUTOPILOT),
                            "let a program of your own play"},
    [OPTION_SEAT]        = {{"seat", "KIND", false}, GAMES | JOIN, SOLO_PLAYERS,
                            "who steers; in versus, once for each of 2 to 4 snakes"},
    [OPTION_MOVES]       = {{"moves", "TEXT", false}, SIM, SOLO_PLAYERS,
                            "U, D, L, R or . for each tick; - reads standard input"},
    [OPTION_TRACE]       = {{"trace", NULL, false}, SIM, 0,
                            "print the state at the start and after each tick"},
    [OPTION_GAMES]       = {{"games", "N", false}, SIM, 0, "play N seeds in a row, on every core"},
    [OPTION_MAX_TICKS]   = {{"max-ticks", "N", false}, SIM, 0,
                            "stop a game there (default: the cells, squared)"},
    [OPTION_BOT_TIMEOUT] = {{"bot-timeout", "MS", false}, SIM, 0,
                            "the wait for a bot's answer (default: 500)"},
    [OPTION_BOT_LAST_STATE] = {{"bot-last-state", NULL, false}, GAMES | JOIN, 0,
                            "also send bots the state in which the game ends"},
    [OPTION_WINDOW]      = {{"window", NULL, false}, SCREENS, 0, "use a window"},
    [OPTION_TERMINAL]    = {{"terminal", NULL, false}, SCREENS, BIT(OPTION_WINDOW),
                            "use the terminal"},
    [OPTION_SERVER]      = {{"server", "URL", false}, SCREENS | LINK, 0,
                            "the server for the leaderboard, rooms and links"},
    [OPTION_NAME]        = {{"name", "NAME", false}, HOST | JOIN, 0,
                            "your name in the room (default: the one in settings)"},
    [OPTION_HEADLESS]    = {{"headless", NULL, false}, HOST | JOIN,
                            BIT(OPTION_WINDOW) | BIT(OPTION_TERMINAL),
                            "no screen: play one match, and print its results"},
    [OPTION_BIND]        = {{"bind", "ADDR", false}, SERVING, 0,
                            "the address to host a game on (default: all)"},
    [OPTION_PORT]        = {{"port", "N", false}, SERVING, 0,
                            "the port to host it on; 0 for any (default: 8642)"},
    [OPTION_JSON]        = {{"json", NULL, false}, SCORES, 0, "print a line of JSON for each game"},
    [OPTION_CHALLENGE]   = {{"challenge", NULL, false}, LINK, 0,
                            "open on \"beat this\", and race the replay's ghost"},
    [OPTION_HELP]        = {{"help", NULL, false}, ALL, 0, "show this help"},
    [OPTION_VERSION]     = {{"version", NULL, false}, ALL, 0, "show the version"},
};
// clang-format on

const Command *command_get(CommandId id) {
    return &commands[id];
}

const Option *option_get(OptionId id) {
    return &options[id];
}
