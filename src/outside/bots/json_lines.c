#include "bots/json_lines.h"

#include "base/memory.h"
#include "engine/hash.h"
#include "engine/report.h"

#include <assert.h>
#include <inttypes.h>
#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>

// Takes the value. jansson keeps fields in the order in which they were set, and
// fails only for lack of memory.
static void set(json_t *object, const char *key, json_t *value) {
    if (json_object_set_new(object, key, value) != 0)
        memory_exhausted();
}

static void append(json_t *array, json_t *value) {
    if (json_array_append_new(array, value) != 0)
        memory_exhausted();
}

// Sets a new list, and returns it to be filled.
static json_t *add_list(json_t *object, const char *key) {
    json_t *list = json_array();
    set(object, key, list);
    return list;
}

static char *finish(json_t *object) {
    char *line = json_dumps(object, JSON_COMPACT);
    if (!line)
        memory_exhausted();
    json_decref(object);
    return line;
}

static json_t *point_json(Point point) {
    return json_pack("[ii]", point.x, point.y);
}

static json_t *cell_json(const Game *game, Cell cell) {
    return point_json(board_point(&game->board, cell));
}

static const char *cause_or_null(Cause cause) {
    return cause == CAUSE_NONE ? NULL : cause_name(cause);
}

static json_t *winner_json(int winner) {
    return winner == NO_WINNER ? json_null() : json_integer(winner);
}

static bool shows_wall(const Game *game, Cell cell) {
    return tile_is_wall(game->board.tiles[cell]) && game_shows(game, cell);
}

static void add_walls(json_t *state, const Game *game, uint64_t *walls_seen) {
    uint64_t hash = HASH_START;
    for (Cell cell = 0; cell < game->board.cell_count; cell++)
        if (shows_wall(game, cell))
            hash = hash_add(hash, cell);
    if (hash == *walls_seen)
        return;
    *walls_seen = hash;
    json_t *walls = add_list(state, "walls");
    for (Cell cell = 0; cell < game->board.cell_count; cell++)
        if (shows_wall(game, cell))
            append(walls, cell_json(game, cell));
}

enum { MAX_DEPTH = 8 };

// A Report that fills a JSON object.
typedef struct {
    Report report;
    json_t
        *open[MAX_DEPTH]; // the object, and the lists and objects within it that are being filled
    int depth;
} JsonReport;

static void put(Report *report, const char *key, json_t *value) {
    JsonReport *json = (JsonReport *)report;
    if (key)
        set(json->open[json->depth], key, value);
    else
        append(json->open[json->depth], value);
}

static void put_open(Report *report, const char *key, json_t *container) {
    JsonReport *json = (JsonReport *)report;
    put(report, key, container);
    assert(json->depth + 1 < MAX_DEPTH);
    json->open[++json->depth] = container;
}

static void open_list(Report *report, const char *key) {
    put_open(report, key, json_array());
}

static void open_object(Report *report, const char *key) {
    put_open(report, key, json_object());
}

static void close_latest(Report *report) {
    ((JsonReport *)report)->depth--;
}

static void put_number(Report *report, const char *key, int value) {
    put(report, key, json_integer(value));
}

static void put_word(Report *report, const char *key, const char *text) {
    put(report, key, text ? json_string(text) : json_null());
}

static json_t *snake_json(const Game *game, const Snake *snake) {
    json_t *object = json_object(), *body = add_list(object, "body");
    for (int i = 0; i < snake->length; i++)
        if (game_shows(game, snake_cell(snake, i)))
            append(body, cell_json(game, snake_cell(snake, i)));
    set(object, "heading", json_string(direction_name(snake->heading)));
    set(object, "score", json_integer(snake->score));
    set(object, "alive", json_boolean(snake->alive));
    if (!snake->alive)
        set(object, "cause", json_string(cause_name(snake->cause)));
    if (snake->growing > 0)
        set(object, "growing", json_integer(snake->growing));
    if (game_goal(game) > 0)
        set(object, "eaten", json_integer(snake->eaten));
    return object;
}

static bool shows_warp(const Game *game, Point at, int side) {
    for (int i = 0; i < side * side; i++)
        if (game_shows(game, board_cell(&game->board, (Point){at.x + i % side, at.y + i / side})))
            return true;
    return false;
}

static void add_warps(json_t *state, const Game *game) {
    static const char *const kinds[] = {
        [WARP_TWO_WAY] = "two-way", [WARP_ONE_WAY] = "one-way", [WARP_RANDOM] = "random"};
    const Level *level = &game->rules.level;
    json_t *warps = add_list(state, "warps");
    for (const Warp *warp = level->warps; warp < level->warps + level->warp_count; warp++) {
        if (!shows_warp(game, warp->at, warp->side))
            continue;
        bool shows_end = warp->kind != WARP_RANDOM &&
                         shows_warp(game, warp->to, warp->kind == WARP_TWO_WAY ? warp->side : 1);
        append(warps, json_pack("{ss# ss so si so?}", "letter", &warp->letter, 1, "kind",
                                kinds[warp->kind], "at", point_json(warp->at), "side", warp->side,
                                "to", shows_end ? point_json(warp->to) : NULL));
    }
}

// Each of these fields is on every line of a game that has the feature, and on no other.
static void add_features(json_t *state, const Game *game) {
    json_t *twists = game->rules.twists ? add_list(state, "twists") : NULL;
    for (int id = 0; id < TWIST_COUNT; id++)
        if (twists_have(game->rules.twists, id))
            append(twists, json_string(twist_name(id)));
    if (game->board.wraps)
        set(state, "wrap", json_true());
    if (game_goal(game) > 0)
        set(state, "goal", json_integer(game_goal(game)));
    if (game->survive_ms)
        set(state, "survive_ms_left", json_integer(game_survive_ms_left(game)));
    if (game->rules.has_level && game->rules.level.warp_count > 0)
        add_warps(state, game);
}

char *state_json(const Game *game, int you, bool is_last, uint64_t *walls_seen) {
    const char *status = game->status == STATUS_PLAYING ? "playing" : status_name(game->status);
    json_t *state =
        json_pack("{sI ss si si si}", "tick", (json_int_t)game->tick, "status", status, "width",
                  game->board.width, "height", game->board.height, "tick_ms", game->tick_ms);
    add_walls(state, game, walls_seen);
    JsonReport fields = {{open_list, open_object, close_latest, put_number, put_word}, {state}, 0};
    report_piece(&fields.report, "food", game, PIECE_FOOD);
    json_t *snakes = add_list(state, "snakes");
    for (int i = 0; i < game->snake_count; i++)
        append(snakes, snake_json(game, &game->snakes[i]));
    add_features(state, game);
    report_twists(&fields.report, game);
    if (game->status == STATUS_OVER)
        set(state, "winner", winner_json(game->winner));
    if (you != NO_SNAKE)
        set(state, "you", json_integer(you));
    if (is_last)
        set(state, "last", json_true());
    return finish(state);
}

char *result_json(uint32_t seed, const Outcome *outcome) {
    char hash[17];
    snprintf(hash, sizeof hash, "%016" PRIx64, outcome->hash);
    Cause cause = outcome->status == STATUS_DEAD ? outcome->snakes[0].cause : CAUSE_NONE;
    json_t *result = json_pack("{sI ss ss? sI si si ss}", "seed", (json_int_t)seed, "status",
                               status_name(outcome->status), "cause", cause_or_null(cause), "ticks",
                               (json_int_t)outcome->ticks, "score", outcome->snakes[0].score,
                               "length", outcome->snakes[0].length, "hash", hash);
    if (outcome->snake_count > 1) {
        set(result, "winner", winner_json(outcome->winner));
        json_t *snakes = add_list(result, "snakes");
        for (int i = 0; i < outcome->snake_count; i++)
            append(snakes,
                   json_pack("{ss? si si}", "cause", cause_or_null(outcome->snakes[i].cause),
                             "score", outcome->snakes[i].score, "length",
                             outcome->snakes[i].length));
    }
    set(result, "time_ms", json_integer(outcome->time_ms));
    return finish(result);
}
