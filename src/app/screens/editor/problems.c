#include "app/screens/editor/problems.h"

#include "app/screens/editor/sketch.h"
#include "formats/level_file.h"

// The fewest cells in which a snake can go round.
enum { SMALLEST_LOOP = 4 };

static bool is_walled_in(const Board *board, Cell start) {
    Cell found[SMALLEST_LOOP] = {start};
    int count = 1;
    for (int i = 0; i < count; i++) {
        for (Direction d = 0; d < DIR_NONE; d++) {
            Cell next = board_next(board, found[i], d);
            bool is_new = next >= 0 && !tile_kills(board->tiles[next]);
            for (int j = 0; j < count; j++)
                is_new &= found[j] != next;
            if (is_new)
                found[count++] = next;
            if (next == CELL_ANYWHERE || count == SMALLEST_LOOP)
                return false;
        }
    }
    return true;
}

static bool check_warps(const Level *level, Point *at, Error *error) {
    const Warp *warp = sketch_waiting_warp(level);
    if (!warp)
        return true;
    *at = warp->at;
    return warp->kind == WARP_TWO_WAY
               ? fail(error, "warp %c needs its other end; place it with the Warp tool",
                      warp->letter)
               : fail(error, "warp %c leads nowhere yet; pick a cell with the Warp tool",
                      warp->letter);
}

static bool check_starts(const Level *level, const Board *board, Point *at, Error *error) {
    if (level->start_count == 0)
        return fail(error, "the level has no start; place one with the Start tool");
    if (level->start_count <= level->rival_count)
        return fail(error, "each rival needs a start; pick the Start tool, then Another");
    for (int i = 0; i < level->start_count; i++) {
        if (is_walled_in(board, board_cell(board, level->starts[i].at))) {
            *at = level->starts[i].at;
            return fail(error, "a start is walled in; erase a wall, or move the start");
        }
    }
    return true;
}

static bool check_pieces(const Level *level, const Board *board, Point *at, Error *error) {
    int foods = 0;
    Point lost = *at;
    for (const FixedPiece *it = level->pieces; it < level->pieces + level->piece_count; it++) {
        Point place = {it->x, it->y};
        if (pieces[it->kind].needs_room &&
            (it->x == 0 || it->x == level->width - 1 || it->y == 0 || it->y == level->height - 1)) {
            *at = place;
            return fail(error, "a %s is on the edge; erase it, or enlarge the board",
                        tr(pieces[it->kind].label));
        }
        if (it->kind == PIECE_FOOD && board->tiles[board_cell(board, place)].item)
            foods++;
        else if (it->kind == PIECE_FOOD)
            lost = place;
    }
    if (level_serves_food(level))
        return true;
    if (level->survive_ms)
        return fail(error, "food must keep coming in a level to survive; set Foods in the rules");
    if (level->goal > level_count_pieces(level, PIECE_FOOD))
        return fail(error, "the goal is more foods than there are; add some with the Food tool");
    if (foods >= level_goal(level))
        return true;
    *at = lost;
    return fail(error, "a food is walled in; erase a wall, or the food");
}

static bool check_twists(const Level *level, Error *error) {
    for (int id = 0; id < TWIST_COUNT; id++) {
        TwistSet own = level->twists & TWIST_BIT(id);
        if (level->rival_count && twists_any(own, TRAIT_SOLO_ONLY))
            return fail(error, "the %s twist cannot go with rivals; change the rules",
                        twist_label(id));
        if (level->start_count == 1 && twists_any(own, TRAIT_VERSUS_ONLY))
            return fail(error, "the %s twist needs two starts; pick the Start tool, then Another",
                        twist_label(id));
    }
    return true;
}

void problem_find(Problem *problem, const Level *level, const Game *preview) {
    const Board *board = &preview->board;
    Error *error = &problem->error;
    Point at = {-1, -1};
    if (check_warps(level, &at, error) && check_starts(level, board, &at, error) &&
        check_pieces(level, board, &at, error) && check_twists(level, error) &&
        level_check(level, error))
        error->text[0] = '\0';
    problem->at = board_cell(board, at);
    problem->unreachable = 0;
    for (Cell cell = 0; cell < board->cell_count; cell++)
        problem->unreachable += board->tiles[cell].ground == PIECE_VOID;
}
