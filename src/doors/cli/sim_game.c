#include "cli/sim_game.h"

#include "base/memory.h"
#include "bots/bot.h"
#include "bots/json_lines.h"
#include "cli/moves.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "os/clock.h"
#include "os/files.h"
#include "round/round.h"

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
    Round round;
    Moves moves;
    Bot *bots[MAX_SNAKES];
    int64_t missed_ticks[MAX_SNAKES];

    uint64_t walls_seen;
} SimGame;

static bool start_bots(SimGame *run, Error *error) {
    const Options *options = run->sim->options;

    for (int i = 0; i < run->round.game->snake_count; i++) {
        if (options->seats[i] != SEAT_BOT)
            continue;
        run->bots[i] = bot_start(options->bot_commands[i], i, false, error);
        if (!run->bots[i])
            return false;
    }
    return true;
}

// Every human seat takes a move, dead or not, for as long as any of them lives.
static MoveResult read_moves(SimGame *run, Direction turns[], Error *error) {
    const Seat *seats = run->sim->seats;
    bool is_needed = false;
    for (int i = 0; i < run->round.game->snake_count; i++)
        is_needed |= round_is_steered_by(&run->round, i, SEAT_HUMAN);
    MoveResult result = MOVE_READ;
    for (int i = 0; is_needed && result == MOVE_READ && i < run->round.game->snake_count; i++)
        if (seats[i] == SEAT_HUMAN)
            result = moves_next(&run->moves, &turns[i], error);
    return result;
}

static bool hear_bot(SimGame *run, int snake, Time asked_at, Direction *turn, Error *error) {
    const Game *game = run->round.game;
    int timeout_ms = (int)run->sim->options->bot_timeout_ms;
    int64_t *missed = &run->missed_ticks[snake];
    bool is_written_off = *missed >= PATIENCE_TICKS && *missed * timeout_ms >= PATIENCE_MS;
    int limit_ms = timeout_ms + (game->tick == 0 ? FIRST_ANSWER_EXTRA_MS : 0);
    int wait_ms = is_written_off ? 0 : (int)MAX(0, limit_ms - (clock_now() - asked_at) / 1000);

    BotState state = bot_collect(run->bots[snake], wait_ms, turn, error);
    *missed = state == BOT_THINKING ? *missed + 1 : 0;
    if (state == BOT_ANSWERED || state == BOT_EXITED)
        return state == BOT_ANSWERED;
    if (!atomic_exchange(&run->sim->has_warned[snake], true)) {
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
static bool ask_bots(SimGame *run, Direction turns[], Error *error) {
    const Game *game = run->round.game;
    Time asked_at = 0;
    for (int i = 0; i < game->snake_count; i++) {
        if (run->bots[i] && game->snakes[i].alive) {
            bot_ask(run->bots[i], game);
            asked_at = clock_now();
        }
    }
    for (int i = 0; i < game->snake_count; i++)
        if (run->bots[i] && game->snakes[i].alive && !hear_bot(run, i, asked_at, &turns[i], error))
            return false;
    return true;
}

static bool trace(SimGame *run, Error *error) {
    return !is_given(run->sim->options, OPTION_TRACE) ||
           print_line(state_json(run->round.game, NO_SNAKE, false, &run->walls_seen), error);
}

static bool step(SimGame *run, Direction turns[], Error *error) {
    round_step(&run->round, turns);
    // A file that `snake verify` would refuse, as past its limits, is not written.
    return run->round.forgets_turns || !round_is_too_long(&run->round) ||
           fail(error, "the game is too long to record; use --max-ticks %" PRIu32 " or less",
                run->round.game->tick - 1);
}

static bool play(SimGame *run, Error *error) {
    const Game *game = run->round.game;
    if (!trace(run, error))
        return false;
    while (game->status == STATUS_PLAYING && game->tick < run->sim->max_ticks &&
           !run->sim->is_abandoned) {
        Direction turns[MAX_SNAKES] = {DIR_NONE, DIR_NONE, DIR_NONE, DIR_NONE};
        MoveResult result = read_moves(run, turns, error);
        if (result != MOVE_READ)
            return result == MOVES_ENDED || fail(error, "--moves: %s", error->text);
        if (!ask_bots(run, turns, error) || !step(run, turns, error) || !trace(run, error))
            return false;
    }
    return true;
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
    const Options *options = sim->options;
    SimGame run = {.sim = sim, .moves = options->moves ? moves_open(options->moves) : (Moves){0}};
    round_begin(&run.round, &(Replay){.rules = sim->rules, .seed = seed, .by_program = true},
                sim->seats);
    run.round.forgets_turns = !options->record;
    bool played = start_bots(&run, error) && play(&run, error);
    const Replay *replay = round_replay(&run.round);
    *outcome = replay->outcome;
    for (int i = 0; i < MAX_SNAKES && played && is_given(options, OPTION_BOT_LAST_STATE); i++)
        bot_tell_last(run.bots[i], run.round.game);
    for (int i = 0; i < MAX_SNAKES; i++)
        bot_end(run.bots[i]);
    played = played && (!options->record || save_recording(replay, options->record, error));
    round_release(&run.round);
    return played;
}
