#include "players/racer/errands.h"

#include "players/flight.h"

static int steps_to_piece(const Game *game, Cell from, PieceId kind) {
    int least = NEVER;
    for (const Item *item = game->items; item < game->items + game->item_count; item++)
        if (item->kind == kind)
            least = MIN(least, steps_apart(&game->board, from, item->cell));
    return least;
}

// The headings that push an item nearer to its target. If a lasting piece or another item is in
// the way of each, any push will do: at worst it breaks, and another comes.
static unsigned useful_pushes(const Chart *chart, const Item *item) {
    const Game *game = chart->game;
    PieceId target = pieces[item->kind].target;
    int steps = steps_to_piece(game, item->cell, target);
    unsigned headings = 0;
    for (Direction d = 0; d < DIR_NONE; d++) {
        Cell to = board_next(&game->board, item->cell, d);
        Cell behind = board_next(&game->board, item->cell, opposite(d));
        if (to >= 0 && behind >= 0 && steps_to_piece(game, to, target) < steps &&
            chart->opens[0][to] != NEVER && chart->opens[0][behind] != NEVER &&
            !chart->spots[to].upsets && !chart->spots[behind].upsets)
            headings |= side_bit(d);
    }
    return headings ? headings : ANY_HEADING;
}

static bool is_worth_going_for(const Chart *chart, const Item *item) {
    const Game *game = chart->game;
    if (pieces[item->kind].appeal != APPEAL_SOUGHT)
        return false;
    // What only gives points is no help toward a goal.
    if (item->worth && game->rules.goal)
        return false;
    return !item->ticks_given ||
           steps_apart(&game->board, snake_cell(chart->snake, 0), item->cell) <= item->ticks_left;
}

void errands_mark(Chart *chart) {
    const Game *game = chart->game;
    for (const Item *item = game->items; item < game->items + game->item_count; item++) {
        if (!is_worth_going_for(chart, item))
            continue;
        unsigned headings = pieces[item->kind].target ? useful_pushes(chart, item) : ANY_HEADING;
        for (const Snake *body = game->snakes; body < game->snakes + game->body_count; body++) {
            if (body->owner != chart->snake->index)
                continue;
            Cell cell = flight_intercept(game, chart->opens[0], snake_cell(body, 0), item);
            if (body == chart->snake)
                chart->spots[cell].wanted |= (uint8_t)headings;
            else
                chart->spots[game_image(game, cell)].wanted |= headings_reversed(headings);
        }
    }
}
