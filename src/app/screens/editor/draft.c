#include "app/screens/editor/draft.h"

#include "base/memory.h"
#include "formats/level_file.h"

#include <stdlib.h>
#include <string.h>

const char *tool_label(Tool tool) {
    return tr((const char *[]){N_("wall"), N_("start"), N_("warp"), N_("erase")}[tool]);
}

static void show(Draft *draft, const Level *level) {
    draft->level = *level;
    draft->changes++;
    game_destroy(draft->preview);
    draft->preview = game_create_preview(level);
}

void draft_open(Draft *draft, const Level *level) {
    Level empty = {
        .width = 24, .height = 16, .goal = 10, .start_count = 1, .starts = {{{4, 8}, DIR_RIGHT}}};
    text_clean(empty.name, sizeof empty.name, tr("My level"));
    draft_release(draft);
    show(draft, level ? level : &empty);
    draft->saved_text = level_write(&draft->level);
}

void draft_release(Draft *draft) {
    game_destroy(draft->preview);
    free(draft->history);
    free(draft->saved_text);
    memset(draft, 0, sizeof *draft);
}

void draft_change(Draft *draft, const Level *level, bool joins_last) {
    if (!joins_last) {
        if (draft->history_count == MAX_UNDOS)
            memmove(draft->history, draft->history + 1, --draft->history_count * sizeof(Level));
        draft->history = reserve(draft->history, &draft->history_capacity, draft->history_count + 1,
                                 sizeof(Level));
        draft->history[draft->history_count++] = draft->level;
    }
    show(draft, level);
}

bool draft_undo(Draft *draft) {
    if (draft->history_count == 0)
        return false;
    show(draft, &draft->history[--draft->history_count]);
    return true;
}

bool draft_is_saved(const Draft *draft) {
    char *text = level_write(&draft->level);
    bool same = strcmp(text, draft->saved_text) == 0;
    free(text);
    return same;
}

int draft_unreachable(const Draft *draft) {
    const Board *board = &draft->preview->board;
    int count = 0;
    for (Cell cell = 0; cell < board->cell_count; cell++)
        count += board->tiles[cell].ground == PIECE_VOID;
    return count;
}

static Start *start_at(Level *level, Point at) {
    for (int i = 0; i < level->start_count; i++)
        if (point_equal(level->starts[i].at, at))
            return &level->starts[i];
    return NULL;
}

static bool is_unpaired(const Warp *warp) {
    return warp->kind == WARP_TWO_WAY && point_equal(warp->at, warp->to);
}

static void remove_warp(Level *level, int index) {
    Warp gone = level->warps[index];
    memmove(&level->warps[index], &level->warps[index + 1],
            (size_t)(--level->warp_count - index) * sizeof gone);
    for (int i = 0; i < level->warp_count; i++)
        if (level->warps[i].kind == WARP_TWO_WAY && point_equal(level->warps[i].to, gone.at))
            level->warps[i].to = level->warps[i].at;
}

static void erase(Level *level, Point at) {
    level_set_wall(level, at, false);
    Start *start = start_at(level, at);
    if (start)
        memmove(start, start + 1,
                (size_t)(level->starts + --level->start_count - start) * sizeof *start);
    const Warp *under = level_warp_at(level, at);
    if (under)
        remove_warp(level, (int)(under - level->warps));
    for (int i = level->warp_count - 1; i >= 0; i--)
        if (level->warps[i].kind == WARP_ONE_WAY && point_equal(level->warps[i].to, at))
            remove_warp(level, i);
}

static const char *add_start(Level *level, Point at) {
    Start *start = start_at(level, at);
    if (start) {
        start->heading = (start->heading + 1) % 4;
        return NULL;
    }
    if (level->start_count == MAX_SNAKES)
        return tr("a level has at most four starts");
    erase(level, at);
    int i = level->start_count++;
    for (; i > 0 && point_reads_before(at, level->starts[i - 1].at); i--)
        level->starts[i] = level->starts[i - 1];
    level->starts[i] = (Start){at, DIR_RIGHT};
    return NULL;
}

static const char *add_warp(Level *level, Point at) {
    if (level_warp_at(level, at))
        return NULL;
    erase(level, at);
    Warp warp = {.kind = WARP_TWO_WAY, .at = at, .to = at, .side = 1, .letter = 'A'};
    Warp *partner = NULL;
    uint32_t letters = 0;
    for (int i = 0; i < level->warp_count; i++) {
        letters |= UINT32_C(1) << (level->warps[i].letter - 'A');
        if (is_unpaired(&level->warps[i]) && level->warps[i].side == 1)
            partner = &level->warps[i];
    }
    while (letters >> (warp.letter - 'A') & 1)
        warp.letter++;
    if (level->warp_count == MAX_WARPS || (!partner && warp.letter > 'Z'))
        return tr("a level has at most 26 pairs of warps");
    if (partner) {
        partner->to = at;
        warp.to = partner->at;
        warp.letter = partner->letter;
    }
    int i = level->warp_count++;
    for (; i > 0 && point_reads_before(at, level->warps[i - 1].at); i--)
        level->warps[i] = level->warps[i - 1];
    level->warps[i] = warp;
    return NULL;
}

const char *level_apply(Level *level, Tool tool, Point at) {
    if (tool == TOOL_START)
        return add_start(level, at);
    if (tool == TOOL_WARP)
        return add_warp(level, at);
    erase(level, at);
    level_set_wall(level, at, tool == TOOL_WALL);
    return NULL;
}

void level_resize(Level *level, int width, int height) {
    for (int y = 0; y < level->height; y++)
        for (int x = y < height ? width : 0; x < level->width; x++)
            erase(level, (Point){x, y});
    level->width = width;
    level->height = height;
}

void level_repair(Level *level) {
    for (int i = level->warp_count - 1; i >= 0; i--)
        if (is_unpaired(&level->warps[i]))
            remove_warp(level, i);
    if (level->start_count == 0)
        add_start(level, (Point){level->width / 2, level->height / 2});
}
