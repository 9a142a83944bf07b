#include "app/match.h"

#include "base/memory.h"
#include "players/player.h"

#define COUNTDOWN_STEP MILLISECONDS(400)
#define GRACE MILLISECONDS(60)
#define STALL MILLISECONDS(500)
// With the countdown, about two seconds for an interpreter to start.
#define BOT_HEAD_START MILLISECONDS(800)
// For the eye to find a head that has leapt across the board.
#define BEAT_AFTER_LEAP MILLISECONDS(250)

int match_count_seats(const Match *match, Seat seat) {
    int count = 0;
    for (int i = 0; i < match->game->snake_count; i++)
        count += match->seats[i] == seat;
    return count;
}

// Whether one of our own programs steers a snake that is alive.
static bool thinks(const Match *match, int snake) {
    Seat seat = match->seats[snake];
    return seat != SEAT_HUMAN && seat != SEAT_BOT && match->game->snakes[snake].alive;
}

static bool is_living_person(const Match *match, int snake) {
    return match->seats[snake] == SEAT_HUMAN && match->game->snakes[snake].alive;
}

bool match_may_hurry(const Match *match) {
    for (int i = 0; i < match->game->snake_count; i++)
        if (!thinks(match, i) && match->game->snakes[i].alive)
            return false;
    return true;
}

static Direction ask_program(Match *match, int snake, Seat seat) {
    if (!match->players[snake])
        match->players[snake] = player_create(seat, match->game, snake);
    return player_choose(match->players[snake], match->game);
}

// Programs choose straight after a tick, so that their plan can be shown and
// their thinking never delays the next one.
static void think(Match *match) {
    const Game *game = match->game;
    for (int i = 0; i < game->snake_count; i++) {
        bool chooses = thinks(match, i) && game->status == STATUS_PLAYING;
        match->chosen[i] = chooses ? ask_program(match, i, match->seats[i]) : DIR_NONE;
    }
}

static void enter(Match *match, Phase phase, Time now) {
    match->phase = phase;
    match->phase_began = now;
}

static void run_from(Match *match, Time first_tick) {
    match->phase = PHASE_RUNNING;
    pacer_start(&match->pacer, first_tick);
}

static void release_game(Match *match) {
    for (int i = 0; i < MAX_SNAKES; i++) {
        player_destroy(match->players[i]);
        match->players[i] = NULL;
        match->queues[i].count = 0;
    }
    game_destroy(match->game);
    replay_release(&match->replay);
}

static void set_first_phase(Match *match, Time now) {
    const Game *game = match->game;
    if (game->status != STATUS_PLAYING)
        enter(match, PHASE_OVER, now);
    else if (match_count_seats(match, SEAT_BOT) > 0)
        enter(match, PHASE_COUNTDOWN, now + BOT_HEAD_START);
    else if (game->tick > 0 || game->snake_count > 1)
        enter(match, PHASE_COUNTDOWN, now);
    else if (match->had_person && mode_get(game->rules.mode)->waits_for_key)
        enter(match, PHASE_READY, now);
    else
        run_from(match, now + MILLISECONDS(game->tick_ms));
}

void match_begin(Match *match, const Replay *start, const Seat seats[], Time now) {
    Replay replay;
    replay_copy(&replay, start);
    release_game(match);
    match->replay = replay;

    Playback playback;
    playback_open(&playback, &match->replay);
    playback_seek(&playback, replay.outcome.ticks);
    match->game = playback.game;
    for (int i = 0; i < match->game->snake_count; i++)
        match->seats[i] = match->replay.seats[i] = seats[i];
    int people = match_count_seats(match, SEAT_HUMAN);
    match->had_person = people > 0;
    match->replay.by_program |= people < match->game->snake_count;
    match->in_grace = match->shows_hint = false;

    if (match->ghost.game)
        playback_seek(&match->ghost, 0);
    match->pacer.speed = 0;
    pacer_reset(&match->pacer, match->game);
    set_first_phase(match, now);
    think(match);
}

void match_set_ghost(Match *match, const Replay *replay) {
    playback_close(&match->ghost);
    replay_release(&match->ghost_replay);
    if (replay) {
        replay_copy(&match->ghost_replay, replay);
        playback_open(&match->ghost, &match->ghost_replay);
    }
}

void match_release(Match *match) {
    match_set_ghost(match, NULL);
    release_game(match);
}

// Where a person's snake goes on the next tick.
static Direction next_heading(const Match *match, int snake) {
    Direction turn = turns_peek(&match->queues[snake]);
    return game_takes_turn(match->game, snake, turn) ? turn : match->game->snakes[snake].heading;
}

static bool someone_is_about_to_die(const Match *match) {
    for (int i = 0; i < match->game->snake_count; i++)
        if (is_living_person(match, i) &&
            game_danger(match->game, i, next_heading(match, i)) != CAUSE_NONE)
            return true;
    return false;
}

void match_steer(Match *match, int person, Direction direction, Time now) {
    const Game *game = match->game;
    if (match->phase >= PHASE_PAUSED)
        return;
    int snake = 0;
    while (match->seats[snake] != SEAT_HUMAN || person-- > 0)
        snake++;
    turns_push(&match->queues[snake], game, snake, direction);

    if (match->phase == PHASE_READY && direction == next_heading(match, snake)) {
        // The first tick is played here, so that the next key is judged against it.
        run_from(match, now);
        match_advance(match, now);
    } else if (match->in_grace && !someone_is_about_to_die(match)) {
        match->pacer.next_tick = MIN(match->pacer.next_tick, now);
    }
}

void match_pause(Match *match) {
    if (match->phase == PHASE_OVER)
        return;
    match->phase = PHASE_PAUSED;
    match->pacer.running = match->in_grace = false;
}

void match_resume(Match *match, Time now) {
    if (match->game->tick == 0 && match->queues[0].count == 0 && match->had_person &&
        mode_get(match->game->rules.mode)->waits_for_key)
        set_first_phase(match, now);
    else
        enter(match, PHASE_COUNTDOWN, now);
}

void match_swap_pilot(Match *match, Time now) {
    bool to_person = match->seats[0] == SEAT_AUTOPILOT;
    match->seats[0] = to_person ? SEAT_HUMAN : SEAT_AUTOPILOT;
    match->replay.by_program = true;
    match->queues[0].count = 0;
    match->pacer.speed = 0;
    think(match);
    if (to_person) {
        match->had_person = true;
        match_pause(match);
        match_resume(match, now);
    } else if (match->phase != PHASE_RUNNING) {
        run_from(match, now);
    }
}

void match_give_hint(Match *match) {
    match->replay.by_program = match->shows_hint = true;
    match->hint = ask_program(match, 0, SEAT_AUTOPILOT);
}

bool match_is_sure(const Match *match) {
    return match->players[0] && player_is_sure(match->players[0]);
}

static void tick(Match *match, Time now) {
    Game *game = match->game;
    Direction turns[MAX_SNAKES];
    for (int i = 0; i < game->snake_count; i++)
        turns[i] = match->seats[i] == SEAT_HUMAN ? turns_pop(&match->queues[i]) : match->chosen[i];
    bool was_behind = game->snakes[0].score <= match->best;
    replay_record(&match->replay, game, turns);
    if (match->ghost.game)
        playback_step(&match->ghost);

    pacer_ticked(&match->pacer, game, now);
    if (was_behind && match->best > 0 && game->snakes[0].score > match->best)
        pacer_announce(&match->pacer, HAPPENED_BEST, game, 0, now);
    for (int i = 0; i < game->snake_count; i++) {
        unsigned events = is_living_person(match, i) ? game->snakes[i].events : 0;
        if (events & (EVENT_FLIPPED | EVENT_JUMPED))
            match->pacer.next_tick += BEAT_AFTER_LEAP;
        // Those turns were meant for the other end.
        if (events & EVENT_FLIPPED)
            match->queues[i].count = 0;
    }
    match->in_grace = match->shows_hint = false;
    think(match);
    if (game->status != STATUS_PLAYING)
        enter(match, PHASE_OVER, now);
}

static bool grants_grace(const Match *match) {
    const Rules *rules = &match->game->rules;
    return match->allows_grace && !match->in_grace && mode_get(rules->mode)->has_grace &&
           someone_is_about_to_die(match);
}

void match_advance(Match *match, Time now) {
    Time countdown_end = match->phase_began + COUNTDOWN_STEPS * COUNTDOWN_STEP;
    if (match->phase == PHASE_COUNTDOWN && now >= countdown_end)
        run_from(match, countdown_end);
    if (match->phase != PHASE_RUNNING || now < match->pacer.next_tick)
        return;
    if (now - match->pacer.next_tick > STALL) {
        match_pause(match);
        return;
    }
    if (grants_grace(match)) {
        match->in_grace = true;
        match->pacer.next_tick = now + GRACE;
        return;
    }
    for (int n = pacer_take_ticks(&match->pacer, now); n > 0 && match->phase != PHASE_OVER; n--)
        tick(match, now);
}

static int countdown_steps_done(const Match *match, Time now) {
    return (int)CLAMP((now - match->phase_began) / COUNTDOWN_STEP, 0, COUNTDOWN_STEPS - 1);
}

Time match_next_wake(const Match *match, Time now) {
    if (match->phase == PHASE_COUNTDOWN)
        return match->phase_began + (countdown_steps_done(match, now) + 1) * COUNTDOWN_STEP;
    return pacer_next_wake(&match->pacer);
}

void match_show(const Match *match, Time now, BoardView *board) {
    const Game *game = match->game;
    pacer_show(&match->pacer, game, now, board);
    board->marks_heads = match->phase <= PHASE_COUNTDOWN;
    if (match->phase == PHASE_COUNTDOWN)
        board->countdown = COUNTDOWN_STEPS - countdown_steps_done(match, now);
    if (match->ghost.game && match->ghost.game->tick == game->tick)
        board->ghost = match->ghost.game;
    for (int i = game->snake_count - 1; i >= 0; i--) {
        if (is_living_person(match, i)) {
            board->gaze[i] = next_heading(match, i);
            board->followed = i;
        }
    }
    bool has_plan = match->shows_hint || (match->shows_plan && match->seats[0] == SEAT_AUTOPILOT);
    if (has_plan && match->phase != PHASE_OVER) {
        int length = player_plan(match->players[0], &board->plan);
        board->plan_length = match->shows_hint ? MIN(length, 1) : length;
    }
}
