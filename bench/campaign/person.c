#include "person.h"

#include "engine/items.h"
#include "engine/random.h"
#include "players/racer/racer.h"
#include "round/turn_queue.h"

#include <math.h>
#include <string.h>

enum {
    REACTION_MS = 200,
    SCATTER_MS = 30, // the standard deviation of a key's timing
    MISSES_ONE_IN = 200,
    GRACE_MS = 60, // as the app gives

    MAX_PRESSES = REACTION_MS / MIN_TICK_MS + 8,
};

typedef struct {
    Direction direction;
    uint32_t tick; // that it is meant for
    double off_ms; // from the middle of that tick
    bool misses;
} Press;

typedef struct {
    const Game *game;
    Game *imagined;
    Racer *minds[MAX_SNAKES]; // for its own route, and for what it expects of each rival
    Player *filler;           // who knows how to fill a room, if that is the task
    Plan plan;
    uint32_t attempt, draws;
    uint32_t next_choice;       // the first tick for which it has not made up its mind
    Press presses[MAX_PRESSES]; // decided on and not yet made, in order
    int press_count;
    TurnQueue queue;
    Cell order[MAX_FIXED_PIECES];
    int order_count;
} Person;

// Above 0 and below 1.
static double draw(Person *person) {
    enum { STEPS = 1 << 30 };
    uint64_t key = random_key(person->attempt, STREAM_FOOD, person->draws++);
    return (random_below(key, 0, STEPS) + 0.5) / STEPS;
}

static double draw_normal(Person *person) {
    double radius = sqrt(-2 * log(draw(person)));
    return radius * cos(2 * M_PI * draw(person));
}

static void learn_order(Person *person, const Replay *solution) {
    Playback playback;
    playback_open(&playback, solution);
    const Game *game = playback.game;
    while (!game->serves_food && playback_step(&playback)) {
        const Snake *snake = &game->snakes[0];
        if (snake->events & EVENT_ATE)
            person->order[person->order_count++] =
                snake_cell(snake, snake->events & EVENT_FLIPPED ? snake->length - 1 : 0);
    }
    playback_close(&playback);
}

// Leaves it only the next of the fixed foods to go for.
static void keep_to_order(const Person *person, Game *game) {
    bool has_next = false;
    for (int i = 0; i < person->order_count; i++) {
        if (game->board.tiles[person->order[i]].item != PIECE_FOOD)
            continue;
        if (has_next)
            items_take(game, person->order[i]);
        has_next = true;
    }
}

// The game as it expects it to be at a later tick, if its keys are on time. No new food comes,
// since it cannot know where. Returns false if the game would be over for it by then.
static bool imagine(Person *person, uint32_t tick) {
    Game *game = person->imagined;
    game_copy(game, person->game);
    game->seed = person->attempt;
    game->serves_food = false;
    TurnQueue queue = person->queue;
    for (int next = 0; game->tick < tick && game->snakes[0].alive;) {
        while (next < person->press_count && person->presses[next].tick <= game->tick)
            turn_queue_push(&queue, game, 0, person->presses[next++].direction);
        Direction turns[MAX_SNAKES] = {turn_queue_pop(&queue, game, 0)};
        for (int i = 1; i < game->snake_count; i++)
            turns[i] = game->snakes[i].alive ? racer_choose(person->minds[i], game, &person->plan)
                                             : DIR_NONE;
        game_step(game, turns);
        game->status = STATUS_PLAYING;
    }
    keep_to_order(person, game);
    return game->snakes[0].alive;
}

// What it sees now can bear only on the ticks that end REACTION_MS from now, or later.
static void decide(Person *person) {
    uint32_t last = person->game->tick + (uint32_t)((REACTION_MS - 1) / person->game->tick_ms);
    for (; person->next_choice <= last; person->next_choice++) {
        if (!imagine(person, person->next_choice))
            continue;
        Direction choice = person->filler
                               ? player_choose(person->filler, person->imagined)
                               : racer_choose(person->minds[0], person->imagined, &person->plan);
        if (!game_takes_turn(person->imagined, 0, choice))
            continue;
        double off_ms = SCATTER_MS * draw_normal(person);
        person->presses[person->press_count++] =
            (Press){choice, person->next_choice, off_ms, draw(person) * MISSES_ONE_IN < 1};
    }
}

// Makes the presses that come before the tick ends, or within `extra_ms` after.
static void press_keys(Person *person, int extra_ms) {
    const Game *game = person->game;
    while (person->press_count > 0) {
        Press press = person->presses[0];
        if ((press.tick - 0.5 - game->tick) * game->tick_ms + press.off_ms > extra_ms)
            return;
        if (!press.misses)
            turn_queue_push(&person->queue, game, 0, press.direction);
        memmove(person->presses, person->presses + 1, (size_t)--person->press_count * sizeof press);
    }
}

static void play_tick(Person *person, Round *round) {
    const Game *game = person->game;
    decide(person);
    press_keys(person, 0);
    if (game_danger(game, 0, turn_queue_peek(&person->queue)) != CAUSE_NONE)
        press_keys(person, GRACE_MS);
    round_step(round, (Direction[MAX_SNAKES]){turn_queue_pop(&person->queue, game, 0)});
    // The app holds the game for longer than REACTION_MS after a leap, so it can plan afresh.
    if (game->snakes[0].events & (EVENT_FLIPPED | EVENT_JUMPED)) {
        person->press_count = person->queue.count = 0;
        person->next_choice = game->tick;
    }
}

void person_play(Round *round, const Replay *solution, uint32_t attempt) {
    const Game *game = round->game;
    Person person = {game, game_clone(game), .attempt = attempt};
    for (int i = 0; i < game->snake_count; i++)
        person.minds[i] = racer_create(SEAT_HARD, game, i);
    if (level_task(&game->rules.level) == TASK_FILL)
        person.filler = player_create(SEAT_AUTOPILOT, game, 0);
    learn_order(&person, solution);
    while (game->status == STATUS_PLAYING && game->time_ms < PATIENCE_MS)
        play_tick(&person, round);
    for (int i = 0; i < game->snake_count; i++)
        racer_destroy(person.minds[i]);
    player_destroy(person.filler);
    free(person.plan.cells);
    game_destroy(person.imagined);
}
