#include "players/forager/survey.h"

#include "base/memory.h"
#include "players/appetite.h"

#include <stdlib.h>
#include <string.h>

void survey_init(Survey *survey, const Game *game, int snake) {
    size_t cells = (size_t)game->board.cell_count, entries = MIN(cells, FLOOD_LIMIT) + DIR_NONE;
    TwistSet twists = game->rules.twists;
    *survey = (Survey){.game = game,
                       .index = snake,
                       .flips = twists_any(twists, TRAIT_SWAPS_ENDS),
                       .leaves_body = twists_any(twists, TRAIT_LEAVES_BODY),
                       .jumps = twists_any(twists, TRAIT_JUMPS),
                       .opens = allocate(cells, sizeof(int32_t)),
                       .imagined = allocate(cells, sizeof(int32_t)),
                       .queue = allocate(entries, sizeof(Pose)),
                       .parents = allocate(entries, sizeof(int32_t)),
                       .queued = allocate(cells, sizeof(bool))};
    if (game->snake_count > 1)
        survey->rivals = allocate(cells, sizeof(int32_t));
    if (twists_any(twists, TRAIT_HIDES))
        survey->walls_seen = allocate(cells, sizeof(bool));
}

void survey_release(Survey *survey) {
    free(survey->opens);
    free(survey->imagined);
    free(survey->rivals);
    free(survey->walls_seen);
    free(survey->queue);
    free(survey->parents);
    free(survey->queued);
}

static void enqueue(Survey *survey, Pose pose, int parent) {
    survey->queued[pose.cell] = true;
    survey->parents[survey->count] = parent;
    survey->queue[survey->count++] = pose;
}

static void clear_queue(Survey *survey) {
    while (survey->count > 0)
        survey->queued[survey->queue[--survey->count].cell] = false;
}

// Queues the open cells beyond an entry. Returns the soonest that a shut one opens.
static int spread(Survey *survey, int entry, const int32_t *opens, const int32_t *rivals) {
    Pose from = survey->queue[entry];
    int soonest = NEVER;
    for (Direction d = 0; d < DIR_NONE; d++) {
        Pose to = {board_next(&survey->game->board, from.cell, d), d, from.tick + 1};
        if (to.cell < 0 || d == opposite(from.heading) || survey->queued[to.cell])
            continue;
        if (opens[to.cell] > to.tick)
            soonest = MIN(soonest, opens[to.cell]);
        else if (!rivals || rivals[to.cell] > to.tick)
            enqueue(survey, to, entry);
    }
    return soonest;
}

static bool has_more(const Survey *survey, int entry, int limit) {
    return entry < survey->count && survey->count < MIN(limit, FLOOD_LIMIT);
}

static bool is_hazard(Tile tile) {
    return !tile_is_free(tile) && (tile_kills(tile) || tile_is_shunned(tile));
}

static void look_around(Survey *survey, Cell light, int radius) {
    const Board *board = &survey->game->board;
    Point centre = board_point(board, light);
    for (int y = centre.y - radius; y <= centre.y + radius; y++) {
        for (int x = centre.x - radius; x <= centre.x + radius; x++) {
            Point wrapped = {(x + board->width) % board->width,
                             (y + board->height) % board->height};
            Cell cell = board_cell(board, wrapped);
            Tile tile = board->tiles[cell];
            if (is_hazard(tile) && game_shows(survey->game, cell)) {
                survey->opens[cell] = NEVER;
                survey->walls_seen[cell] = pieces[tile.ground].lasts;
            }
        }
    }
}

// In the dark it knows the hazards that are lit, and remembers those that last.
static void mark_hazards(Survey *survey) {
    const Game *game = survey->game;
    const bool *seen = survey->walls_seen;
    for (Cell cell = 0; cell < game->board.cell_count; cell++)
        survey->opens[cell] = (seen ? seen[cell] : is_hazard(game->board.tiles[cell])) ? NEVER : 0;
    for (int i = 0; seen && i < game->snake_count; i++)
        look_around(survey, snake_cell(&game->snakes[i], 0), HEAD_LIGHT);
    for (int i = 0; seen && i < game->item_count; i++)
        look_around(survey, game->items[i].cell, FOOD_LIGHT);
}

static void mark_body(Survey *survey, const Snake *snake) {
    int delay = snake->growing + (snake != survey->snake && could_eat(&survey->game->board, snake));
    for (int i = 0; i < snake->length; i++) {
        int32_t *opens = &survey->opens[snake_cell(snake, i)];
        *opens = MAX(*opens, snake->length - i + delay);
    }
}

static void mark_rivals(Survey *survey) {
    const Game *game = survey->game;
    clear_queue(survey);
    for (const Snake *snake = game->snakes; snake < game->snakes + game->snake_count; snake++)
        if (snake->alive && snake != survey->snake)
            enqueue(survey, (Pose){snake_cell(snake, 0), snake->heading, 0}, -1);
    for (int entry = 0; has_more(survey, entry, FLOOD_LIMIT); entry++)
        spread(survey, entry, survey->opens, NULL);
    for (Cell cell = 0; cell < game->board.cell_count; cell++)
        survey->rivals[cell] = NEVER;
    for (int entry = 0; entry < survey->count; entry++)
        survey->rivals[survey->queue[entry].cell] = survey->queue[entry].tick;
}

void survey_update(Survey *survey, const Game *game) {
    survey->snake = &game->snakes[survey->index];
    survey->game = game;
    mark_hazards(survey);
    for (int i = 0; i < game->snake_count; i++)
        if (game->snakes[i].alive)
            mark_body(survey, &game->snakes[i]);
    if (survey->rivals)
        mark_rivals(survey);
}

int survey_route(Survey *survey, Pose from, const bool *is_target, Pose *route) {
    clear_queue(survey);
    enqueue(survey, from, -1);
    for (int entry = 0; has_more(survey, entry, FLOOD_LIMIT); entry++) {
        if (is_target[survey->queue[entry].cell]) {
            for (int i = entry; i >= 0; i = survey->parents[i])
                route[survey->queue[i].tick - from.tick] = survey->queue[i];
            return survey->queue[entry].tick - from.tick + 1;
        }
        spread(survey, entry, survey->opens, NULL);
    }
    return 0;
}

// Lays the body where it would be after a route, and returns its head.
static Pose imagine(Survey *survey, const Pose *route, int steps) {
    const Game *game = survey->game;
    const Snake *snake = survey->snake;
    Pose head = route[steps - 1];
    bool eats = game->board.tiles[head.cell].item == PIECE_FOOD;
    bool flips = eats && survey->flips;
    bool sets = eats && survey->leaves_body;
    int grown = MIN(snake->growing, steps - eats), length = snake->length + grown + eats;
    head.cell = game_landing(game, head.cell);

    memcpy(survey->imagined, survey->opens, (size_t)game->board.cell_count * sizeof(int32_t));
    // Any other portal is no way out: it leads somewhere else.
    for (int i = 0; i < game->item_count; i++)
        if (game->items[i].portal && game->items[i].cell != head.cell)
            survey->imagined[game->items[i].cell] = NEVER;
    Cell cell = head.cell;
    for (int i = 0; i < length; i++) {
        if (i > 0)
            cell = i < steps ? route[steps - 1 - i].cell : snake_cell(snake, i - steps);
        int leaves = steps + snake->growing - grown + (flips ? i + 1 : length - i);
        if (survey->imagined[cell] != NEVER)
            survey->imagined[cell] = sets ? NEVER : leaves;
    }
    if (!flips)
        return head;
    int neck = length - 2;
    Direction inward = neck < steps ? route[steps - 1 - neck].heading
                                    : snake_segment(snake, neck + 1 - steps).to_head;
    return (Pose){cell, opposite(inward), head.tick};
}

// Whether a cell is one that its own body has left. From there a head can follow its tail for ever,
// unless the body has a gap where it went through a portal.
static bool is_on_trail(const Survey *survey, Cell cell, int since) {
    int owner = tile_owner(survey->game->board.tiles[cell]);
    return survey->imagined[cell] > since && (owner < 0 || owner == survey->index) &&
           !survey->jumps;
}

Space survey_room(Survey *survey, const Pose *route, int length, int limit, bool wary) {
    Pose head = imagine(survey, route, length);
    clear_queue(survey);
    enqueue(survey, head, -1);
    int soonest = NEVER, ticks = 0;
    for (int entry = 0; has_more(survey, entry, limit); entry++) {
        Pose pose = survey->queue[entry];
        if (entry > 0 && is_on_trail(survey, pose.cell, head.tick))
            return (Space){survey->count, pose.tick - head.tick, .escapes = true, .may_last = true};
        int opens = spread(survey, entry, survey->imagined, wary ? survey->rivals : NULL);
        if (opens < soonest) {
            soonest = opens;
            ticks = pose.tick - head.tick;
        }
    }
    bool is_spacious = survey->count >= MIN(limit, FLOOD_LIMIT);
    return (Space){survey->count, ticks, is_spacious,
                   .may_last = is_spacious || survey->count >= soonest - head.tick};
}
