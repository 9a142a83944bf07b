#include "app/screens/editor/draft.h"

#include "app/screens/editor/sketch.h"
#include "base/memory.h"
#include "engine/items.h"
#include "formats/level_file.h"

#include <stdlib.h>
#include <string.h>

// A game leaves out the pieces that no start leads to, but they are still in the level.
static void show_every_piece(Game *preview, const Level *level) {
    for (const FixedPiece *it = level->pieces; it < level->pieces + level->piece_count; it++) {
        Cell cell = board_cell(&preview->board, (Point){it->x, it->y});
        if (preview->board.tiles[cell].ground != PIECE_VOID)
            continue;
        board_set_ground(&preview->board, cell, pieces[it->kind].is_item ? PIECE_NONE : it->kind);
        if (pieces[it->kind].is_item)
            items_add(preview, it->kind, cell, 0)->stays = true;
    }
}

void draft_show(Draft *draft, const Level *sketch) {
    draft->level = draft->sketch = *sketch;
    draft->extent.x = MAX(draft->extent.x, sketch->width);
    draft->extent.y = MAX(draft->extent.y, sketch->height);
    draft->changes++;
    sketch_crop(&draft->level);
    free(draft->text);
    draft->text = level_write(&draft->level);
    game_destroy(draft->preview);
    draft->preview = game_create_preview(&draft->level);
    problem_find(&draft->problem, &draft->level, draft->preview);
    show_every_piece(draft->preview, &draft->level);
}

static void note_text(Draft *draft) {
    free(draft->now_text);
    draft->now_text = text_copy(draft->text);
}

void draft_settle(Draft *draft) {
    if (draft->now_text && strcmp(draft->text, draft->now_text) == 0)
        return;
    if (draft->now == MAX_UNDOS)
        memmove(draft->history, draft->history + 1, MAX_UNDOS * sizeof(Level));
    else if (draft->history)
        draft->now++;
    draft->history_count = draft->now + 1;
    draft->history =
        reserve(draft->history, &draft->history_capacity, draft->history_count, sizeof(Level));
    draft->history[draft->now] = draft->sketch;
    note_text(draft);
}

void draft_revert(Draft *draft) {
    draft_show(draft, &draft->history[draft->now]);
}

void draft_change(Draft *draft, const Level *sketch) {
    draft_show(draft, sketch);
    draft_settle(draft);
}

void draft_open(Draft *draft, const Level *level) {
    Level empty = {.width = 24, .height = 16, .goal = 10, .start_count = 1};
    empty.starts[0] = (Start){{4, 8}, DIR_RIGHT};
    text_clean(empty.name, sizeof empty.name, tr("My level"));
    draft_release(draft);
    draft_change(draft, level ? level : &empty);
    draft->saved_text = text_copy(draft->text);
}

void draft_release(Draft *draft) {
    game_destroy(draft->preview);
    free(draft->history);
    free(draft->text);
    free(draft->now_text);
    free(draft->saved_text);
    memset(draft, 0, sizeof *draft);
}

bool draft_can_go(const Draft *draft, int step) {
    return step < 0 ? draft->now > 0 : draft->now + 1 < draft->history_count;
}

void draft_go(Draft *draft, int step) {
    if (!draft_can_go(draft, step))
        return;
    draft->now = step < 0 ? draft->now - 1 : draft->now + 1;
    draft_revert(draft);
    note_text(draft);
}

bool draft_is_saved(const Draft *draft) {
    return strcmp(draft->text, draft->saved_text) == 0;
}
