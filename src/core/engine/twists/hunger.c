#include "engine/bodies.h"
#include "engine/twists/twist.h"

typedef struct {
    int32_t ticks[MAX_SNAKES]; // since each snake last ate or lost a segment
} HungerClock;

static int state_words(const Rules *rules) {
    (void)rules;
    return WORDS_IN(HungerClock);
}

// Just long enough to cross the board: once for the food, and once for each task before it.
static Meter meter(const Game *game, const Snake *snake) {
    const HungerClock *hunger = twist_state(game, TWIST_HUNGER);
    int crossings = 1;
    for (int i = 0; i < game->twist_count; i++)
        crossings += game->twists[i]->set_task != NULL;
    int ticks = crossings * (game->board.width + game->board.height);
    return (Meter){PIECE_HUNGER, ticks - hunger->ticks[snake->owner], ticks};
}

static void starve(const Game *game, const Snake *snake, Move moves[]) {
    Move *move = &moves[snake->index];
    // Where nothing kills, a death is put off by waiting, and this one would be for ever.
    if (game->traits & TRAIT_NEVER_KILLS)
        return;
    if (move->cause == CAUSE_NONE && snake->length == 1 && move->tail_leaves &&
        meter(game, snake).ticks_left == 1)
        move_set_death(move, CAUSE_HUNGER, PIECE_HUNGER);
}

static void waste_away(Game *game) {
    HungerClock *hunger = twist_state(game, TWIST_HUNGER);
    for (Snake *snake = game->snakes; snake < game->snakes + game->snake_count; snake++) {
        int32_t *ticks = &hunger->ticks[snake->index];
        *ticks = snake->events & EVENT_ATE ? 0 : *ticks + snake->alive;
        if (meter(game, snake).ticks_left > 0)
            continue;
        *ticks = 0;
        if (snake->length == 1)
            continue;
        body_shorten(game, snake);
        game_announce(game,
                      (Incident){PIECE_HUNGER, snake->vacated.cell, snake->index, INCIDENT_WORKED});
    }
}

static Effort effort(const Rules *rules) {
    return (Effort){.tick = 10 * rules->snakes};
}

static void report(const Game *game, Report *out) {
    out->open_list(out, "hunger");
    for (int i = 0; i < game->snake_count; i++)
        out->number(out, NULL, meter(game, &game->snakes[i]).ticks_left);
    out->close(out);
}

const Twist twist_hunger = {
    .label = N_("hunger"),
    .help = N_("Eat before the meter runs out, or lose a segment. With none left, you starve."),
    .state_words = state_words,
    .effort = effort,
    .judge = starve,
    .settle = waste_away,
    .meter = meter,
    .report = report,
};
