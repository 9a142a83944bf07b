#include "cli/sim_game.h"

#include "base/memory.h"
#include "bots/bot.h"
#include "bots/json_lines.h"
#include "cli/moves.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "formats/replay.h"
#include "os/clock.h"
#include "os/files.h"
#include "players/player.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum {
    FIRST_ANSWER_EXTRA_MS = 2000,
    // A bot that has missed this many ticks in a row, over this long, is not waited
    // for again until it is on time: a game that wraps might otherwise take days.
    PATIENCE_TICKS = 20,
    PATIENCE_MS = 5000,
};

typedef struct {
    Sim *sim;
    Game *game;
    Moves moves;
    Player *players[MAX_SNAKES];
    Bot *bots[MAX_SNAKES];
    int64_t missed_ticks[MAX_SNAKES];
    Replay *replay; // or NULL
    uint64_t walls_seen;
} Round;

static bool take_seats(Round *round, Error *error) {
    const Options *options = round->sim->options;
    if (options->moves)
        round->moves = moves_open(options->moves);
    for (int i = 0; i < round->game->snake_count; i++) {
        if (options->seats[i] == SEAT_BOT) {
            round->bots[i] = bot_start(options->bot_commands[i], i, false, error);
            if (!round->bots[i])
                return false;
        } else if (options->seats[i] != SEAT_HUMAN) {
            round->players[i] = player_create(options->seats[i], round->game, i);
        }
    }
    return true;
}

// Every human seat takes a move, dead or not, for as long as any of them lives.
static MoveResult read_moves(Round *round, Direction turns[], Error *error) {
    const Seat *seats = round->sim->options->seats;
    bool is_needed = false;
    for (int i = 0; i < round->game->snake_count; i++)
        is_needed |= seats[i] == SEAT_HUMAN && round->game->snakes[i].alive;
    MoveResult result = MOVE_READ;
    for (int i = 0; is_needed && result == MOVE_READ && i < round->game->snake_count; i++)
        if (seats[i] == SEAT_HUMAN)
            result = moves_next(&round->moves, &turns[i], error);
    return result;
}

static bool hear_bot(Round *round, int snake, Time asked_at, Direction *turn, Error *error) {
    const Game *game = round->game;
    int timeout_ms = (int)round->sim->options->bot_timeout_ms;
    int64_t *missed = &round->missed_ticks[snake];
    bool is_written_off = *missed >= PATIENCE_TICKS && *missed * timeout_ms >= PATIENCE_MS;
    int limit_ms = timeout_ms + (game->tick == 0 ? FIRST_ANSWER_EXTRA_MS : 0);
    int wait_ms = is_written_off ? 0 : (int)MAX(0, limit_ms - (clock_now() - asked_at) / 1000);

    BotState state = bot_collect(round->bots[snake], wait_ms, turn, error);
    *missed = state == BOT_THINKING ? *missed + 1 : 0;
    if (state == BOT_ANSWERED || state == BOT_EXITED)
        return state == BOT_ANSWERED;
    if (!atomic_exchange(&round->sim->has_warned[snake], true)) {
        if (state == BOT_THINKING)
            fail(error, "the bot gave no answer within %d ms; it must print a line and flush it",
                 limit_ms);
        fail(error,
             "warning: snake %d goes straight on at tick %" PRIu32 " of seed %" PRIu32 ": %s",
             snake, game->tick, game->seed, error->text);
        progress_erase();
        warn(error);
    }
    return true;
}

// The bots all think at the same time.
static bool ask_bots(Round *round, Direction turns[], Error *error) {
    const Game *game = round->game;
    Time asked_at = 0;
    for (int i = 0; i < game->snake_count; i++) {
        if (round->bots[i] && game->snakes[i].alive) {
            bot_ask(round->bots[i], game);
            asked_at = clock_now();
        }
    }
    for (int i = 0; i < game->snake_count; i++)
        if (round->bots[i] && game->snakes[i].alive &&
            !hear_bot(round, i, asked_at, &turns[i], error))
            return false;
    return true;
}

static bool trace(Round *round, Error *error) {
    return !is_given(round->sim->options, OPTION_TRACE) ||
           print_line(state_json(round->game, NO_SNAKE, &round->walls_seen), error);
}

static bool step(Round *round, Direction turns[], Error *error) {
    Game *game = round->game;
    for (int i = 0; i < game->snake_count; i++)
        if (round->players[i] && game->snakes[i].alive)
            turns[i] = player_choose(round->players[i], game);
    if (!round->replay) {
        game_step(game, turns);
        return true;
    }
    // A file that `snake verify` would refuse, as past its limits, is not written.
    replay_record(round->replay, game, turns);
    return (game->tick <= MAX_REPLAY_TICKS &&
            replay_effort(&game->rules, game->tick, game->eaten) <= MAX_REPLAY_EFFORT) ||
           fail(error, "the game is too long to record; use --max-ticks %" PRIu32 " or less",
                game->tick - 1);
}

static bool play(Round *round, Error *error) {
    const Game *game = round->game;
    if (!trace(round, error))
        return false;
    while (game->status == STATUS_PLAYING && game->tick < round->sim->max_ticks &&
           !round->sim->is_abandoned) {
        Direction turns[MAX_SNAKES] = {DIR_NONE, DIR_NONE, DIR_NONE, DIR_NONE};
        MoveResult result = read_moves(round, turns, error);
        if (result != MOVE_READ)
            return result == MOVES_ENDED || fail(error, "--moves: %s", error->text);
        if (!ask_bots(round, turns, error) || !step(round, turns, error) || !trace(round, error))
            return false;
    }
    return true;
}

static Replay *start_recording(const Sim *sim, uint32_t seed) {
    Replay *replay = allocate(1, sizeof *replay);
    replay->rules = sim->rules;
    replay->seed = seed;
    replay->by_program = true;
    if (sim->rules.snakes > 1)
        memcpy(replay->seats, sim->options->seats, sizeof replay->seats);
    return replay;
}

static bool save_recording(const Replay *replay, const char *path, Error *error) {
    char *text = replay_write(replay);
    size_t size = strlen(text);
    bool saved = size <= MAX_REPLAY_BYTES
                     ? file_write(path, text, size, error)
                     : fail(error, "the replay would be over %d MB; shorten it with --max-ticks",
                            MAX_REPLAY_BYTES >> 20);
    free(text);
    return saved;
}

bool sim_play(Sim *sim, uint32_t seed, Outcome *outcome, Error *error) {
    Round round = {.sim = sim,
                   .game = game_create(&sim->rules, seed),
                   .replay = sim->options->record ? start_recording(sim, seed) : NULL};
    bool played = take_seats(&round, error) && play(&round, error);
    *outcome = game_outcome(round.game);
    for (int i = 0; i < MAX_SNAKES; i++) {
        player_destroy(round.players[i]);
        bot_end(round.bots[i]);
    }
    if (round.replay) {
        round.replay->outcome = *outcome;
        played = played && save_recording(round.replay, sim->options->record, error);
        replay_release(round.replay);
        free(round.replay);
    }
    game_destroy(round.game);
    return played;
}
