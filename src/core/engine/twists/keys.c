#include "engine/items.h"
#include "engine/meals.h"
#include "engine/places.h"
#include "engine/random.h"
#include "engine/twists/twist.h"

static bool lock_food(Game *game, int meal, uint32_t n) {
    Cell chest = place_for_obstacle(game, random_key(game->seed, STREAM_KEYS, n));
    if (chest == CELL_NONE)
        return false;
    items_add(game, PIECE_CHEST, chest, meal);
    Cell key = place_for_food(game, random_key(game->seed, STREAM_FOOD, n));
    if (key == CELL_NONE || !suits_food(game, key)) {
        items_take(game, chest);
        return false;
    }
    items_add(game, PIECE_KEY, key, meal);
    return true;
}

static void unlock(Game *game, Snake *snake, const Item *item) {
    if (item->kind != PIECE_KEY)
        return;
    Cell chest = items_find(game, PIECE_CHEST, item->meal)->cell;
    meal_advance(game, item->meal, chest);
    game_announce(game, (Incident){PIECE_CHEST, chest, snake->index, INCIDENT_BROKE});
}

static Effort effort(const Rules *rules) {
    return (Effort){.food = TRIAL_EFFORT + 200 * rules->foods};
}

// Both glow, so neither is ever hidden.
static void report(const Game *game, Report *out) {
    out->open_list(out, "keys");
    for (const Item *item = game->items; item < game->items + game->item_count; item++) {
        if (item->kind != PIECE_KEY)
            continue;
        out->open_object(out, NULL);
        report_cell(out, "at", game, item->cell);
        report_cell(out, "chest", game, items_find(game, PIECE_CHEST, item->meal)->cell);
        out->close(out);
    }
    out->close(out);
}

const Twist twist_keys = {
    .label = N_("keys"),
    .help = N_("Food is locked in a solid chest. Fetch its key first."),
    .effort = effort,
    .ate = unlock,
    .set_task = lock_food,
    .report = report,
};
