#include "app/view.h"
#include "base/memory.h"

#include <stdio.h>

Ending ending_of(const Look *look, const Game *game, bool new_best) {
    TitlePlace place = look->style->title_place;
    bool is_loss = game->status == STATUS_DEAD;
    // The score line can only say "Game Over". A board that was won, or that has a match on it,
    // is not cleared.
    if ((place == TITLE_IN_SCORE && !is_loss) ||
        (place == TITLE_ON_FIELD && (!is_loss || game->snake_count > 1)))
        place = TITLE_ON_CARD;
    return (Ending){.title_place = place,
                    .is_plain = look->style->title_place != TITLE_ON_CARD,
                    .is_loss = is_loss,
                    .celebrates = new_best || game->status == STATUS_WON};
}

bool view_is_versus(const View *view) {
    return view->board.game && view->board.game->snake_count > 1 && *view->board.names[0];
}

bool view_is_match(const View *view) {
    return view_is_versus(view) && !rules_have_rivals(&view->board.game->rules);
}

void standing_of(const View *view, int snake, char *text, size_t size) {
    const Snake *own = &view->board.game->snakes[snake];
    int goal = game_goal(view->board.game);
    if (goal > 0)
        snprintf(text, size, "%d/%d", own->eaten, goal);
    else if (own->score != own->eaten)
        snprintf(text, size, "%d (%d)", own->score, own->eaten);
    else
        snprintf(text, size, "%d", own->score);
}

Direction gaze_of(const BoardView *board, int body) {
    int owner = board->game->snakes[body].owner;
    return owner == body ? board->gaze[body] : opposite(board->gaze[owner]);
}

int favourite_of(const Game *game) {
    int favourite = NO_SNAKE, longest = 0;
    for (int i = 0; game->traits & TRAIT_LONGER_WINS && i < game->snake_count; i++) {
        const Snake *snake = &game->snakes[i];
        if (snake->alive && snake->length >= longest) {
            favourite = snake->length > longest ? i : NO_SNAKE;
            longest = snake->length;
        }
    }
    return favourite;
}

int pair_of(const Game *game, const Item *item) {
    if (game->rules.foods == 1 || (item->kind == PIECE_FOOD && !item->portal))
        return -1;
    if (item->portal)
        return item->meal;
    for (const Item *key = game->items; key < game->items + game->item_count; key++) {
        PieceId opens = pieces[key->kind].opens;
        // One with sides stands right between the things that it opens.
        if (opens && key->meal == item->meal && (key == item || opens == item->kind) &&
            !game->board.tiles[key->cell].sides)
            return item->meal;
    }
    return -1;
}

bool cell_has_solid(const Board *board, Cell cell) {
    for (int snake = 0; snake < MAX_SNAKES; snake++)
        if (stack_solids(board, cell, snake, DIR_NONE) > 0)
            return true;
    return false;
}

View view_of_board(const Game *game, const Look *look) {
    View view = {.layout = LAYOUT_BOARD,
                 .look = look,
                 .reduced_motion = true,
                 .board = {.game = game,
                           .progress = 1,
                           .names = {"", "", "", ""},
                           .cursor = CELL_NONE,
                           .timeline = -1}};
    for (int i = 0; game && i < game->snake_count; i++)
        view.board.gaze[i] = game->snakes[i].heading;
    return view;
}

static bool share_a_grid(const ViewItem *a, const ViewItem *b) {
    return is_in_a_grid(a) && is_in_a_grid(b) && (a->kind == ITEM_DAY) == (b->kind == ITEM_DAY);
}

ItemGrid grid_of(const View *view, int item, int pictures_across) {
    const ViewItem *items = view->items;
    ItemGrid grid = {item, item + 1, 1};
    if (is_in_a_grid(&items[item]))
        grid.across = items[item].kind == ITEM_DAY ? 7 : MAX(pictures_across, 1);
    while (grid.first > 0 && share_a_grid(&items[grid.first - 1], &items[item]))
        grid.first--;
    while (grid.end < view->item_count && share_a_grid(&items[grid.end], &items[item]))
        grid.end++;
    return grid;
}

bool view_has_pictures(const View *view) {
    for (int i = 0; i < view->item_count; i++)
        if (view->items[i].picture.view)
            return true;
    return false;
}
