#include "app/live/live_round.h"

#include "app/live/people.h"
#include "base/memory.h"

#define COUNTDOWN_STEP MILLISECONDS(400)
#define GRACE MILLISECONDS(60)
#define STALL MILLISECONDS(500)
// With the countdown, about two seconds for an interpreter to start.
#define BOT_HEAD_START MILLISECONDS(800)
// For the eye to find a head that has leapt across the board.
#define BEAT_AFTER_LEAP MILLISECONDS(250)

static bool is_living_person(const LiveRound *live, int snake) {
    return round_is_steered_by(&live->round, snake, SEAT_HUMAN);
}

bool live_may_hurry(const LiveRound *live) {
    for (int i = 0; i < live->round.game->snake_count; i++)
        if (!round_computer_steers(&live->round, i) && live->round.game->snakes[i].alive)
            return false;
    return true;
}

// Computer players choose straight after a tick, so that their plan can be shown and
// their thinking never delays the next one.
static void prepare_tick(LiveRound *live) {
    for (int i = 0; i < MAX_SNAKES; i++)
        live->answers[i] = DIR_NONE;
    round_think(&live->round);
}

static void enter(LiveRound *live, Phase phase, Time now) {
    live->phase = phase;
    live->phase_began = now;
}

static void run_from(LiveRound *live, Time first_tick) {
    live->phase = PHASE_RUNNING;
    pacer_start(&live->pacer, first_tick);
}

static void set_first_phase(LiveRound *live, Time now) {
    const Game *game = live->round.game;
    bool has_bots = round_count_seats(&live->round, SEAT_BOT) > 0;
    bool waits = live->had_person && mode_get(game->rules.mode)->waits_for_key;
    // A level's own rivals wait for the player, who has its task to read.
    bool is_match = rules_are_a_match(&game->rules);
    bool counts_down = has_bots || game->tick > 0 || is_match || (live->had_person && !waits);
    if (round_is_over(&live->round))
        enter(live, PHASE_OVER, now);
    else if (live->is_held || (waits && !counts_down))
        enter(live, PHASE_READY, now);
    else if (counts_down)
        enter(live, PHASE_COUNTDOWN, has_bots ? now + BOT_HEAD_START : now);
    else
        run_from(live, now + MILLISECONDS(game->tick_ms));
}

void live_begin(LiveRound *live, const Replay *start, const Seat seats[], Time now) {
    round_begin(&live->round, start, seats);
    for (int i = 0; i < MAX_SNAKES; i++)
        live->queues[i].count = 0;
    live->had_person = round_count_seats(&live->round, SEAT_HUMAN) > 0;
    live->in_grace = live->shows_hint = live->is_held = false;

    if (live->ghost.game)
        playback_seek(&live->ghost, live->round.game->tick);
    live->pacer.speed = 0;
    pacer_reset(&live->pacer, live->round.game);
    set_first_phase(live, now);
    prepare_tick(live);
}

void live_hold(LiveRound *live, bool is_held, Time now) {
    live->is_held = is_held;
    live->pacer.running = false;
    if (live->phase < PHASE_PAUSED)
        set_first_phase(live, now);
}

void live_set_ghost(LiveRound *live, const Replay *replay) {
    playback_close(&live->ghost);
    replay_release(&live->ghost_replay);
    if (replay) {
        replay_copy(&live->ghost_replay, replay);
        playback_open(&live->ghost, &live->ghost_replay);
    }
}

void live_release(LiveRound *live) {
    live_set_ghost(live, NULL);
    round_release(&live->round);
}

// Where a person's snake goes on the next tick.
static Direction next_heading(const LiveRound *live, int snake) {
    Direction turn = turn_queue_peek(&live->queues[snake]);
    return game_takes_turn(live->round.game, snake, turn) ? turn
                                                          : live->round.game->snakes[snake].heading;
}

static bool someone_is_about_to_die(const LiveRound *live) {
    for (int i = 0; i < live->round.game->snake_count; i++)
        if (is_living_person(live, i) &&
            game_danger(live->round.game, i, next_heading(live, i)) != CAUSE_NONE)
            return true;
    return false;
}

static int snake_of_person(const LiveRound *live, int person) {
    int snake = 0;
    while (live->round.seats[snake] != SEAT_HUMAN ||
           person_of_snake(&live->round.game->rules, live->round.seats, snake) != person)
        snake++;
    return snake;
}

Direction live_course(const LiveRound *live, int person) {
    int snake = snake_of_person(live, person);
    return turn_queue_course(&live->queues[snake], live->round.game, snake);
}

void live_steer(LiveRound *live, int person, Direction direction, Time now) {
    const Game *game = live->round.game;
    if (live->phase >= PHASE_PAUSED)
        return;
    int snake = snake_of_person(live, person);
    turn_queue_push(&live->queues[snake], game, snake, direction);

    if (live->phase == PHASE_READY && direction == next_heading(live, snake)) {
        // The first tick is played here, so that the next key is judged against it.
        run_from(live, now);
        live_advance(live, now);
    } else if (live->in_grace && !someone_is_about_to_die(live)) {
        live->pacer.next_tick = MIN(live->pacer.next_tick, now);
    }
}

void live_pause(LiveRound *live) {
    if (live->phase == PHASE_OVER)
        return;
    live->phase = PHASE_PAUSED;
    live->pacer.running = live->in_grace = false;
}

void live_resume(LiveRound *live, Time now) {
    if (live->shows_hint || live->is_held)
        enter(live, PHASE_READY, now);
    else if (live->round.game->tick == 0 && live->queues[0].count == 0 && live->had_person &&
             mode_get(live->round.game->rules.mode)->waits_for_key)
        set_first_phase(live, now);
    else
        enter(live, PHASE_COUNTDOWN, now);
}

void live_swap_pilot(LiveRound *live, Time now) {
    bool to_person = live->round.seats[0] == SEAT_AUTOPILOT;
    live->round.seats[0] = to_person ? SEAT_HUMAN : SEAT_AUTOPILOT;
    live->round.replay.by_program = true;
    live->shows_hint = false;
    live->queues[0].count = 0;
    live->pacer.speed = 0;
    prepare_tick(live);
    if (to_person) {
        live->had_person = true;
        live_pause(live);
        live_resume(live, now);
    } else if (live->phase != PHASE_RUNNING) {
        run_from(live, now);
    }
}

void live_give_hint(LiveRound *live) {
    live->round.replay.by_program = live->shows_hint = true;
    live->hint = round_advice(&live->round);
    live->queues[0].count = 0;
    live->phase = PHASE_READY;
    live->pacer.running = live->in_grace = false;
}

bool live_is_sure(const LiveRound *live) {
    return live->round.players[0] && player_is_sure(live->round.players[0]);
}

static void tick(LiveRound *live, Time now) {
    Game *game = live->round.game;
    Direction turns[MAX_SNAKES];
    for (int i = 0; i < game->snake_count; i++)
        turns[i] = live->round.seats[i] == SEAT_HUMAN ? turn_queue_pop(&live->queues[i], game, i)
                                                      : live->answers[i];
    bool was_behind = game->snakes[0].score <= live->best;
    round_step(&live->round, turns);
    if (live->ghost.game)
        playback_step(&live->ghost);

    pacer_ticked(&live->pacer, game, now);
    if (was_behind && live->best > 0 && game->snakes[0].score > live->best)
        pacer_announce(&live->pacer, HAPPENED_BEST, game, 0, now);
    for (int i = 0; i < game->snake_count; i++) {
        unsigned events = is_living_person(live, i) ? game->snakes[i].events : 0;
        if (events & (EVENT_FLIPPED | EVENT_JUMPED))
            live->pacer.next_tick += BEAT_AFTER_LEAP;
        // Those turns were meant for the other end.
        if (events & EVENT_FLIPPED)
            live->queues[i].count = 0;
    }
    live->in_grace = live->shows_hint = false;
    prepare_tick(live);
    if (round_is_over(&live->round))
        enter(live, PHASE_OVER, now);
}

static bool grants_grace(const LiveRound *live) {
    const Rules *rules = &live->round.game->rules;
    return live->allows_grace && !live->in_grace && mode_get(rules->mode)->has_grace &&
           someone_is_about_to_die(live);
}

void live_advance(LiveRound *live, Time now) {
    // A countdown that was not seen, as while a long game was being taken up, starts over.
    if (live->phase == PHASE_COUNTDOWN &&
        now - MAX(live->advanced_at, live->phase_began) > COUNTDOWN_STEP + STALL)
        live->phase_began = now;
    live->advanced_at = now;
    Time countdown_end = live->phase_began + COUNTDOWN_STEPS * COUNTDOWN_STEP;
    if (live->phase == PHASE_COUNTDOWN && now >= countdown_end)
        run_from(live, countdown_end);
    if (live->phase != PHASE_RUNNING || now < live->pacer.next_tick)
        return;
    if (now - live->pacer.next_tick > STALL) {
        live_pause(live);
        return;
    }
    if (grants_grace(live)) {
        live->in_grace = true;
        live->pacer.next_tick = now + GRACE;
        return;
    }
    for (int n = pacer_take_ticks(&live->pacer, now); n > 0 && live->phase != PHASE_OVER; n--)
        tick(live, now);
}

static int countdown_steps_done(const LiveRound *live, Time now) {
    return (int)CLAMP((now - live->phase_began) / COUNTDOWN_STEP, 0, COUNTDOWN_STEPS - 1);
}

Time live_next_wake(const LiveRound *live, Time now) {
    if (live->phase == PHASE_COUNTDOWN)
        return live->phase_began + (countdown_steps_done(live, now) + 1) * COUNTDOWN_STEP;
    return pacer_next_wake(&live->pacer);
}

void live_show(const LiveRound *live, Time now, BoardView *board) {
    const Game *game = live->round.game;
    pacer_show(&live->pacer, game, now, board);
    board->marks_heads = live->phase <= PHASE_COUNTDOWN && !live->shows_hint;
    if (live->phase == PHASE_COUNTDOWN)
        board->countdown = COUNTDOWN_STEPS - countdown_steps_done(live, now);
    if (live->ghost.game && live->ghost.game->tick == game->tick)
        board->ghost = live->ghost.game;
    for (int i = game->snake_count - 1; i >= 0; i--) {
        if (is_living_person(live, i)) {
            board->gaze[i] = next_heading(live, i);
            board->followed = i;
        }
    }
    bool has_plan =
        live->shows_hint || (live->shows_plan && live->round.seats[0] == SEAT_AUTOPILOT);
    if (has_plan && live->phase != PHASE_OVER) {
        int length = player_plan(live->round.players[0], &board->plan);
        board->plan_length = live->shows_hint ? MIN(length, 1) : length;
    }
}
