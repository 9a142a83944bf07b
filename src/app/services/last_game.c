// It is the note "last-game": a replay of no ticks, whose seed means nothing.
#include "app/services/last_game.h"

#include "app/services/notes.h"
#include "engine/hash.h"

#include <stdlib.h>
#include <string.h>

#define KEY "last-game"

typedef struct {
    char *text; // that was read last
    bool is_sound;
    Replay replay;
} LastGame;

static void release(void *state) {
    LastGame *last = state;
    free(last->text);
    replay_release(&last->replay);
}

static LastGame *last_of(App *app) {
    static const Module module = {sizeof(LastGame), release};
    return app_state(app, &module);
}

const Replay *last_game(App *app) {
    LastGame *last = last_of(app);
    const char *text = notes_text(app, KEY);
    if (text && (!last->text || strcmp(text, last->text) != 0)) {
        release(last);
        last->text = text_copy(text);
        last->is_sound =
            replay_read(&last->replay, text, strlen(text), &(Error){0}) == REPLAY_SOUND;
    }
    return text && last->is_sound ? &last->replay : NULL;
}

void last_game_forget_level(App *app, const Level *level) {
    const Replay *last = last_game(app);
    if (last && last->rules.has_level && level_hash(&last->rules.level) == level_hash(level))
        notes_overwrite(app, KEY, NULL);
}

static bool is_alike(const Replay *a, const Replay *b) {
    char tables[2][TABLE_KEY_SIZE];
    table_key(tables[0], &a->rules, false);
    table_key(tables[1], &b->rules, false);
    return strcmp(tables[0], tables[1]) == 0 &&
           (a->rules.snakes == 1 ||
            memcmp(a->seats, b->seats, (size_t)a->rules.snakes * sizeof(Seat)) == 0);
}

void last_game_remember(App *app, const Rules *rules, uint32_t seed, const Seat seats[]) {
    Replay start = {.rules = *rules, .seed = seed};
    memcpy(start.seats, seats, sizeof start.seats);
    const Replay *last = last_game(app);
    if (last && is_alike(last, &start))
        return;
    Game *game = game_create(rules, seed);
    start.outcome = game_outcome(game);
    game_destroy(game);
    notes_overwrite(app, KEY, replay_write(&start));
}
