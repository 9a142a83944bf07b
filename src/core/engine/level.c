#include "engine/level.h"

#include <string.h>

const FixedKind fixed_kinds[FIXED_KIND_COUNT] = {
    {PIECE_FOOD, '*', 0},
    {PIECE_POISON, '!', TWIST_BIT(TWIST_POISON)},
    {PIECE_MINE, 'm', TWIST_BIT(TWIST_MINES)},
    {PIECE_BRIDGE, '+', TWIST_BIT(TWIST_BRIDGES)},
};

bool level_has_wall(const Level *level, Point at) {
    return level->walls[at.y][at.x / 8] >> (at.x % 8) & 1;
}

void level_set_wall(Level *level, Point at, bool wall) {
    if (level_has_wall(level, at) != wall)
        level->walls[at.y][at.x / 8] ^= (uint8_t)(1 << (at.x % 8));
}

const Warp *level_warp_at(const Level *level, Point at) {
    for (int i = 0; i < level->warp_count; i++) {
        const Warp *warp = &level->warps[i];
        int x = at.x - warp->at.x, y = at.y - warp->at.y;
        if (x >= 0 && x < warp->side && y >= 0 && y < warp->side)
            return warp;
    }
    return NULL;
}

// The place in the list of the first piece that does not read before a cell.
static int piece_place(const Level *level, Point at) {
    int i = 0;
    while (i < level->piece_count &&
           point_reads_before((Point){level->pieces[i].x, level->pieces[i].y}, at))
        i++;
    return i;
}

PieceId level_piece_at(const Level *level, Point at) {
    int i = piece_place(level, at);
    bool is_there =
        i < level->piece_count && level->pieces[i].x == at.x && level->pieces[i].y == at.y;
    return is_there ? level->pieces[i].kind : PIECE_NONE;
}

bool level_set_piece(Level *level, Point at, PieceId piece) {
    FixedPiece *place = &level->pieces[piece_place(level, at)];
    if (level_piece_at(level, at)) {
        FixedPiece *last = &level->pieces[--level->piece_count];
        memmove(place, place + 1, (size_t)(last - place) * sizeof *place);
        *last = (FixedPiece){0};
    }
    if (!piece || level->piece_count == MAX_FIXED_PIECES)
        return !piece;
    FixedPiece *end = &level->pieces[level->piece_count++];
    memmove(place + 1, place, (size_t)(end - place) * sizeof *place);
    *place = (FixedPiece){(uint8_t)at.x, (uint8_t)at.y, (uint8_t)piece};
    return true;
}

int level_count_pieces(const Level *level, PieceId piece) {
    int count = 0;
    for (int i = 0; i < level->piece_count; i++)
        count += level->pieces[i].kind == piece;
    return count;
}

bool level_serves_food(const Level *level) {
    return level->foods || !level_count_pieces(level, PIECE_FOOD);
}

int level_goal(const Level *level) {
    return level->goal || level_serves_food(level) ? level->goal
                                                   : level_count_pieces(level, PIECE_FOOD);
}

Task level_task(const Level *level) {
    if (level->rival_count)
        return TASK_RACE;
    if (level->survive_ms)
        return TASK_SURVIVE;
    return !level_serves_food(level) ? TASK_COLLECT : level->goal ? TASK_EAT : TASK_FILL;
}

TwistSet level_twists(const Level *level) {
    TwistSet twists = level->twists | (level->wrap ? TWIST_BIT(TWIST_WRAP) : 0);
    for (const FixedKind *kind = fixed_kinds; kind < fixed_kinds + FIXED_KIND_COUNT; kind++)
        twists |= level_count_pieces(level, kind->piece) ? kind->twists : 0;
    return twists;
}

bool level_has_rules(const Level *level) {
    return level->twists || level->tick_ms || level->foods || level->survive_ms ||
           level->rival_count || level->has_seed || level->piece_count;
}
