#include "players/pilot/lanes.h"

#include "base/memory.h"

static bool in_core(const Lanes *lanes, Point at) {
    return at.x >= 0 && at.x < lanes->core_width && at.y >= 0 && at.y < lanes->core_height;
}

// With both sides odd, no cycle holds every cell. The bottom right one is spare:
// it can be driven through in place of its diagonal neighbour.
static bool is_spare(const Lanes *lanes, Point at) {
    return at.x == lanes->core_width && at.y == lanes->core_height;
}

static void give_marks(Lanes *lanes, Lane *lane, Point at) {
    lane->place = FIRST_MARK + board_cell(lanes->board, at);
    lane->block = lane->corner = MARK_BAY;
    if (!in_core(lanes, at))
        return;
    int columns = lanes->core_width / 2, rows = lanes->core_height / 2;
    LaneMark first_block = FIRST_MARK + lanes->board->cell_count;
    LaneMark first_corner = first_block + columns * rows;
    Point corner = {(at.x + 1) / 2, (at.y + 1) / 2};
    bool on_border = corner.x % columns == 0 || corner.y % rows == 0;
    lane->block = first_block + at.y / 2 * columns + at.x / 2;
    lane->corner = on_border ? MARK_BORDER : first_corner + corner.y * columns + corner.x;
}

static Direction row_way(int y, Sense sense) {
    return y % 2 == (int)sense ? DIR_LEFT : DIR_RIGHT;
}

static Direction column_way(int x, Sense sense) {
    return x % 2 == (int)sense ? DIR_DOWN : DIR_UP;
}

static Exit ungated(const Lanes *lanes, Point at, Direction direction) {
    return (Exit){board_cell(lanes->board, point_step(at, direction)), MARK_ALWAYS};
}

// A bay runs the same way as the edge of the core beside it, and ends by turning
// back into the core, or by going on into the spare cell.
static void join_bay(const Lanes *lanes, Point at, Sense sense, Exit exits[2]) {
    bool at_side = at.x == lanes->core_width;
    Direction onward = at_side ? column_way(at.x - 1, sense) : row_way(at.y - 1, sense);
    Direction back = at_side ? row_way(at.y, sense) : column_way(at.x, sense);
    exits[0] = ungated(lanes, at, is_spare(lanes, at) ? row_way(at.y - 1, sense) : back);
    exits[1] = ungated(lanes, at, onward);
    if (exits[0].to != CELL_NONE && !is_spare(lanes, point_step(at, onward)))
        exits[1].to = CELL_NONE;
}

// The first exit crosses to the next block, and the second stays in this one.
static void join_core(const Lanes *lanes, Point at, Sense sense, Exit exits[2]) {
    Direction row = row_way(at.y, sense), column = column_way(at.x, sense);
    bool row_stays = (row == DIR_RIGHT) == (at.x % 2 == 0);
    Direction cross = row_stays ? column : row;
    exits[0] = ungated(lanes, at, cross);
    exits[1] = ungated(lanes, at, row_stays ? row : column);
    if (in_core(lanes, point_step(at, cross))) {
        exits[0].gate = lanes->at[exits[0].to].block;
        exits[1].gate = lanes->at[exits[1].to].corner;
    } else if (exits[0].to != CELL_NONE) {
        exits[1].to = CELL_NONE; // the lane must go into a bay, or its cells would be missed
    }
}

void lanes_init(Lanes *lanes, const Board *board) {
    *lanes = (Lanes){.board = board,
                     .core_width = board->width / 2 * 2,
                     .core_height = board->height / 2 * 2,
                     .at = allocate((size_t)board->cell_count, sizeof(Lane))};
    int blocks = lanes->core_width * lanes->core_height / 4;
    lanes->mark_count = FIRST_MARK + board->cell_count + 2 * blocks;
    for (Cell cell = 0; cell < board->cell_count; cell++) {
        Point at = board_point(board, cell);
        lanes->at[cell] = (Lane){.x = (int16_t)at.x, .y = (int16_t)at.y};
        give_marks(lanes, &lanes->at[cell], is_spare(lanes, at) ? (Point){at.x - 1, at.y - 1} : at);
    }
    for (Lane *lane = lanes->at; lane < lanes->at + board->cell_count; lane++) {
        Point at = {lane->x, lane->y};
        for (Sense sense = 0; sense < SENSE_COUNT; sense++)
            (in_core(lanes, at) ? join_core : join_bay)(lanes, at, sense, lane->exits[sense]);
    }
}

void lanes_release(Lanes *lanes) {
    free(lanes->at);
}
