// Walls, pieces and starts. The warps are in warps.c.
#include "app/screens/editor/sketch.h"

#include "base/language.h"

#include <stdlib.h>
#include <string.h>

int sketch_start_at(const Level *level, Point at) {
    int i = level->start_count - 1;
    while (i >= 0 && !point_equal(level->starts[i].at, at))
        i--;
    return i;
}

static void remove_start(Level *level, int index) {
    memmove(&level->starts[index], &level->starts[index + 1],
            (size_t)(--level->start_count - index) * sizeof(Start));
}

static void insert_start(Level *level, Start start) {
    int i = level->start_count++;
    for (; i > 0 && point_reads_before(start.at, level->starts[i - 1].at); i--)
        level->starts[i] = level->starts[i - 1];
    level->starts[i] = start;
}

void sketch_crop(Level *level) {
    for (int y = 0; y < MAX_SIDE; y++) {
        int x = y < level->height ? level->width : 0;
        for (; x % 8; x++)
            level_set_wall(level, (Point){x, y}, false);
        memset(level->walls[y] + x / 8, 0, (size_t)(MAX_SIDE - x) / 8);
    }
    for (int i = level->piece_count - 1; i >= 0; i--) {
        Point at = {level->pieces[i].x, level->pieces[i].y};
        if (!level_holds(level, at))
            level_set_piece(level, at, PIECE_NONE);
    }
    for (int i = level->start_count - 1; i >= 0; i--)
        if (!level_holds(level, level->starts[i].at))
            remove_start(level, i);
    sketch_crop_warps(level);
}

PieceId sketch_piece_at(const Level *level, Point at) {
    if (level_has_wall(level, at))
        return PIECE_WALL;
    if (sketch_start_at(level, at) >= 0 || sketch_warp_at(level, at) ||
        sketch_has_landing(level, at))
        return PIECE_WARP;
    return level_piece_at(level, at);
}

void sketch_bare(Level *level, Point at) {
    level_set_wall(level, at, false);
    level_set_piece(level, at, PIECE_NONE);
    sketch_erase_mouth(level, at);
}

static void erase(Level *level, Point at) {
    sketch_bare(level, at);
    sketch_erase_landing(level, at);
    if (sketch_start_at(level, at) >= 0)
        remove_start(level, sketch_start_at(level, at));
}

const char *sketch_paint(Level *level, Point at, PieceId piece) {
    if (piece == PIECE_NONE) {
        erase(level, at);
        return NULL;
    }
    if (sketch_piece_at(level, at) == PIECE_WARP)
        return tr("Starts and warps stay until you erase them.");
    if (pieces[piece].needs_room && !(level_holds(level, (Point){at.x - 1, at.y - 1}) &&
                                      level_holds(level, (Point){at.x + 1, at.y + 1})))
        return tr("This piece cannot go on the edge.");
    if (!level_set_piece(level, at, piece == PIECE_WALL ? PIECE_NONE : piece))
        return tr("A level holds at most 256 pieces.");
    level_set_wall(level, at, piece == PIECE_WALL);
    // One that the edge has cut in half is out of sight.
    sketch_erase_mouth(level, at);
    return NULL;
}

// Among those on the board, or those beyond it. -1 if there is none.
static int nearest_start(const Level *level, Point at, bool is_on_board) {
    int nearest = -1, least = 2 * MAX_SIDE;
    for (int i = 0; i < level->start_count; i++) {
        Point there = level->starts[i].at;
        int distance = abs(there.x - at.x) + abs(there.y - at.y);
        if (level_holds(level, there) == is_on_board && distance < least) {
            nearest = i;
            least = distance;
        }
    }
    return nearest;
}

const char *sketch_start(Level *level, Point from, Point to, bool adds) {
    int moved = sketch_start_at(level, from), there = sketch_start_at(level, to);
    if (there >= 0 && there == moved) {
        level->starts[there].heading = (level->starts[there].heading + 1) % DIR_NONE;
        return NULL;
    }
    if (there >= 0 || sketch_warp_at(level, to))
        return tr("Starts and warps stay until you erase them.");
    if (moved < 0 && !adds)
        moved = nearest_start(level, from, true);
    if (moved < 0 && (!adds || level->start_count == MAX_SNAKES))
        moved = nearest_start(level, from, false);
    if (moved < 0 && level->start_count == MAX_SNAKES)
        return tr("A level has at most four starts.");
    Start start = {to, 2 * to.x < level->width ? DIR_RIGHT : DIR_LEFT};
    if (moved >= 0) {
        start.heading = level->starts[moved].heading;
        remove_start(level, moved);
    }
    sketch_bare(level, to);
    insert_start(level, start);
    return NULL;
}
