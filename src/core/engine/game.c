#include "engine/game.h"

#include "base/memory.h"
#include "engine/dead_ends.h"
#include "engine/ending.h"
#include "engine/items.h"
#include "engine/meals.h"
#include "engine/starts.h"
#include "engine/twists/twist.h"
#include "engine/versions.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

static void take_twists(Game *game) {
    for (int i = 0; i < TWIST_COUNT; i++) {
        TwistId id = twist_order[i];
        if (!twists_have(game->rules.twists, id))
            continue;
        const Twist *twist = game->twists[game->twist_count++] = twist_get(id);
        game->traits |= twist->traits;
        game->twist_offsets[id] = game->twist_word_count;
        game->twist_word_count += twist->state_words ? twist->state_words(&game->rules) : 0;
    }
    game->twist_words = allocate((size_t)game->twist_word_count, sizeof(int32_t));
}

// Allocates all that a game will ever need, and lays nothing out.
static Game *allocate_game(const Rules *rules) {
    Game *game = allocate(1, sizeof *game);
    game->rules = *rules;
    board_init(&game->board, rules);
    board_fork(&game->bare_board, &game->board);
    size_t cells = (size_t)game->board.cell_count;
    game->items = allocate(cells, sizeof(Item));
    game->scratch.queue = allocate(cells, sizeof(Cell));
    game->scratch.seen = allocate(cells, sizeof(bool));
    if (rules_version(rules->version)->avoids_dead_ends)
        game->dead_ends = dead_ends_find(&game->board, rules);
    take_twists(game);
    game->goal = rules_goal(rules);
    game->survive_ms = rules_survive_ms(rules);
    game->serves_food = !rules->has_level || level_serves_food(&rules->level);
    game->is_plain = rules->snakes == 1 && !game->twist_count && !game->survive_ms;
    game->body_count = game->traits & TRAIT_TWIN ? 2 : rules->snakes;
    for (int i = 0; i < game->body_count; i++)
        snake_init(&game->snakes[i], i, &game->board);
    return game;
}

// One that no start leads to, or that a twin starts on, is left out.
static void lay_fixed_pieces(Game *game, const Level *level) {
    for (const FixedPiece *at = level->pieces; at < level->pieces + level->piece_count; at++) {
        Cell cell = board_cell(&game->board, (Point){at->x, at->y});
        if (!tile_is_free(game->board.tiles[cell]))
            continue;
        if (pieces[at->kind].is_item)
            items_add(game, at->kind, cell, 0)->stays = true;
        else
            board_set_ground(&game->board, cell, at->kind);
    }
}

static void lay_out(Game *game, uint32_t seed) {
    const Rules *rules = &game->rules;
    memset(game, 0, offsetof(Game, snakes));
    memset(game->twist_words, 0, (size_t)game->twist_word_count * sizeof(int32_t));
    memset(game->meals, 0, (size_t)rules->foods * sizeof(Meal));
    game->seed = seed;
    game->last_tick = rules_version(rules->version)->round_ticks;
    game->tick_ms = rules->tick_ms;
    game->winner = NO_WINNER;
    game->snake_count = rules->snakes;
    board_copy(&game->board, &game->bare_board);

    int length = mode_get(rules->mode)->length;
    for (int i = 0; i < game->body_count; i++) {
        Snake *snake = &game->snakes[i];
        snake_lay(snake, &game->board, start_of(rules, seed, i), rules->has_level ? 1 : length);
        snake->owner = i < rules->snakes ? i : 0;
        snake->growing = rules->has_level ? length - 1 : 0;
    }
    if (rules->has_level)
        lay_fixed_pieces(game, &rules->level);
}

void game_reset(Game *game, uint32_t seed) {
    lay_out(game, seed);
    game->meals_missing = UINT64_MAX >> (MAX_FOODS - game->rules.foods);
    RUN_TWISTS(game, start, game);
    meals_serve(game);
    ending_decide(game);
}

Game *game_create(const Rules *rules, uint32_t seed) {
    Game *game = allocate_game(rules);
    game_reset(game, seed);
    return game;
}

Game *game_create_preview(const Level *level) {
    Rules rules = {.version = 1, .has_level = true, .level = *level};
    rules.level.twists = 0;
    rules_settle(&rules);
    rules.snakes = level->start_count;
    Game *game = allocate_game(&rules);
    lay_out(game, 0);
    return game;
}

void game_copy(Game *to, const Game *from) {
    assert(to->board.cell_count == from->board.cell_count &&
           to->rules.snakes == from->rules.snakes && to->rules.twists == from->rules.twists);
    memcpy(to, from, offsetof(Game, snakes));
    for (int i = 0; i < from->body_count; i++)
        snake_copy(&to->snakes[i], &from->snakes[i]);
    memcpy(to->meals, from->meals, (size_t)from->rules.foods * sizeof(Meal));
    board_copy(&to->board, &from->board);
    memcpy(to->items, from->items, (size_t)from->item_count * sizeof(Item));
    memcpy(to->incidents, from->incidents, (size_t)from->incident_count * sizeof(Incident));
    memcpy(to->twist_words, from->twist_words, (size_t)from->twist_word_count * sizeof(int32_t));
}

Game *game_clone(const Game *game) {
    Game *clone = allocate_game(&game->rules);
    game_copy(clone, game);
    return clone;
}

void game_destroy(Game *game) {
    if (!game)
        return;
    for (int i = 0; i < game->body_count; i++)
        snake_release(&game->snakes[i]);
    board_release(&game->board);
    board_release_fork(&game->bare_board);
    free(game->dead_ends);
    free(game->scratch.queue);
    free(game->scratch.seen);
    free(game->items);
    free(game->twist_words);
    free(game);
}

void game_announce(Game *game, Incident incident) {
    if (game->incident_count < MAX_INCIDENTS)
        game->incidents[game->incident_count++] = incident;
}

bool game_shows(const Game *game, Cell cell) {
    for (int i = 0; i < game->twist_count; i++)
        if (game->twists[i]->hides && game->twists[i]->hides(game, cell))
            return false;
    return true;
}

Threat game_threat(const Game *game, Cell cell) {
    Threat soonest = {0};
    for (int i = 0; i < game->twist_count; i++) {
        Threat own = game->twists[i]->threat ? game->twists[i]->threat(game, cell) : (Threat){0};
        if (own.ticks_left && (!soonest.ticks_left || own.ticks_left < soonest.ticks_left))
            soonest = own;
    }
    return soonest;
}

int game_ground_ticks(const Game *game, Cell cell) {
    int ticks = 0;
    for (int i = 0; i < game->twist_count && !ticks; i++)
        if (game->twists[i]->ground_ticks)
            ticks = game->twists[i]->ground_ticks(game, cell);
    return ticks;
}

Meter game_meter(const Game *game, int snake) {
    for (int i = 0; i < game->twist_count; i++)
        if (game->twists[i]->meter)
            return game->twists[i]->meter(game, &game->snakes[snake]);
    return (Meter){0};
}

const char *status_name(Status status) {
    static const char *const names[] = {"stopped", "dead", "won", "over"};
    return names[status];
}
