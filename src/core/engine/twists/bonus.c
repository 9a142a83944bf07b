#include "engine/items.h"
#include "engine/places.h"
#include "engine/random.h"
#include "engine/twists/twist.h"

enum { FOODS_PER_BONUS = 5, MOST_FOODS_WORTH = 10 };

static void set_ticks_left(const Game *game, Item *bonus, int ticks) {
    int foods = (MOST_FOODS_WORTH * ticks + bonus->ticks_given - 1) / bonus->ticks_given;
    bonus->ticks_left = ticks;
    bonus->worth = foods * mode_get(game->rules.mode)->points;
}

static void collect(Game *game, Snake *snake, const Item *item) {
    (void)game;
    if (item->kind == PIECE_BONUS)
        snake->score += item->worth;
}

static void come_and_go(Game *game) {
    bool due = milestones_reached(game, FOODS_PER_BONUS) > 0;
    for (int i = game->item_count - 1; i >= 0; i--) {
        Item *item = &game->items[i];
        if (item->kind != PIECE_BONUS)
            continue;
        set_ticks_left(game, item, item->ticks_left - 1);
        if (item->ticks_left == 0 || due)
            items_take(game, item->cell);
    }
    // The last free cell is for food.
    if (due && game->board.free_count > 1) {
        uint64_t key =
            random_key(game->seed, STREAM_BONUS, (uint32_t)game->eaten / FOODS_PER_BONUS);
        Item *bonus = items_add(game, PIECE_BONUS, place_for_food(game, key), 0);
        bonus->stays = true;
        // Just long enough to cross the board.
        bonus->ticks_given = game->board.width + game->board.height;
        set_ticks_left(game, bonus, bonus->ticks_given);
    }
}

static void report(const Game *game, Report *out) {
    for (const Item *item = game->items; item < game->items + game->item_count; item++) {
        if (item->kind != PIECE_BONUS)
            continue;
        out->open_object(out, "bonus");
        report_cell(out, "at", game, item->cell);
        out->number(out, "worth", item->worth);
        out->number(out, "ticks_left", item->ticks_left);
        out->close(out);
        return;
    }
    out->word(out, "bonus", NULL);
}

const Twist twist_bonus = {
    .label = N_("bonus"),
    .help = N_("Every fifth food brings a creature: be quick, it is worth up to ten."),
    .traits = TRAIT_HARMLESS,
    .ate = collect,
    .settle = come_and_go,
    .report = report,
};
