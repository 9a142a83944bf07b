#include "formats/level_check.h"

#include "base/memory.h"
#include "engine/rules.h"
#include "engine/versions.h"
#include "formats/level_file.h"

static bool is_floor(const Level *level, Point at) {
    return level_holds(level, at) && !level_has_wall(level, at) && !level_warp_at(level, at);
}

static bool has_own_cells(const Level *level, const Warp *warp) {
    for (int i = 0; i < warp->side * warp->side; i++) {
        Point at = {warp->at.x + i % 2, warp->at.y + i / 2};
        if (!level_holds(level, at) || level_has_wall(level, at) ||
            level_warp_at(level, at) != warp)
            return false;
    }
    return true;
}

// A file describes a warp once for each letter, so the mouths of a letter must agree.
static bool mouths_agree(const Warp *a, const Warp *b) {
    if (a->kind != b->kind || a->side != b->side)
        return false;
    return a->kind == WARP_RANDOM || point_equal(a->to, a->kind == WARP_TWO_WAY ? b->at : b->to);
}

static bool check_warp(const Level *level, const Warp *warp, Error *error) {
    char letter = warp->letter;
    if (letter < 'A' || letter > 'Z' || warp->side < 1 || warp->side > 2)
        return fail(error, "a warp has a letter from A to Z, and is 1 or 2 cells a side");
    if (!has_own_cells(level, warp))
        return fail(error, "warp %c lies on a wall, on another warp or off the board", letter);
    if (warp > level->warps && !point_reads_before(warp[-1].at, warp->at))
        return fail(error, "warp %c is out of reading order", letter);

    int mouths = 0;
    bool agree = true;
    for (const Warp *other = level->warps; other < level->warps + level->warp_count; other++) {
        mouths += other->letter == letter;
        agree &= other == warp || other->letter != letter || mouths_agree(warp, other);
    }
    if (warp->kind == WARP_TWO_WAY && mouths == 1)
        return fail(error, "warp %c has no partner; add a second %c", letter, letter);
    if (warp->kind == WARP_TWO_WAY && mouths > 2)
        return fail(error, "warp %c appears %d times; use each letter twice", letter, mouths);
    if (!agree)
        return fail(error, "two different warps share the letter %c", letter);
    if (warp->kind == WARP_ONE_WAY && !is_floor(level, warp->to))
        return fail(error, "warp %c leads to %d,%d, which is not floor", letter, warp->to.x,
                    warp->to.y);
    return true;
}

static bool check_piece(const Level *level, FixedPiece fixed, Error *error) {
    Point at = {fixed.x, fixed.y};
    const char *label = tr(pieces[fixed.kind].label);
    bool is_bare = is_floor(level, at);
    for (int i = 0; i < level->start_count; i++)
        is_bare &= !point_equal(level->starts[i].at, at);
    if (!is_bare)
        return fail(error, "the %s at %d,%d is not on bare floor", label, at.x, at.y);
    if (pieces[fixed.kind].needs_room && !(level_holds(level, (Point){at.x - 1, at.y - 1}) &&
                                           level_holds(level, (Point){at.x + 1, at.y + 1})))
        return fail(error, "the %s at %d,%d is on the edge; move it inward", label, at.x, at.y);
    return true;
}

static bool check_task(const Level *level, Error *error) {
    MedalTimes medals = level->medals;
    if (level->survive_ms && (level_goal(level) || level->rival_count))
        return fail(error, "a level with a time to survive has no goal and no rivals, and needs "
                           "'foods' beside fixed ones");
    if (level->start_count <= level->rival_count)
        return fail(error,
                    "the level has too few starts: it needs one for you and one for each rival");
    if (medals.silver_ms && medals.gold_ms > medals.silver_ms)
        return fail(error, "the time for gold is longer than that for silver");
    return true;
}

// A level with twists for versus and no rivals is for people to play against each other.
static bool check_rules(const Level *level, Error *error) {
    Rules rules = {.version = NEWEST_RULES, .has_level = true, .level = *level};
    rules_settle(&rules);
    if (level->start_count > 1 && twists_any(rules.twists, TRAIT_VERSUS_ONLY))
        rules.snakes = MAX(2, rules.snakes);
    return rules_check(&rules, error);
}

bool level_check_rows(const Level *level, int *row, Error *error) {
    if (MIN(level->width, level->height) < MIN_SIDE || MAX(level->width, level->height) > MAX_SIDE)
        return fail(error, "the grid is %dx%d; a level has %d to %d cells a side", level->width,
                    level->height, MIN_SIDE, MAX_SIDE);
    if (level->goal < 0 || level->goal > MAX_GOAL)
        return fail(error, "a goal is at most %d foods", MAX_GOAL);
    if (level->start_count == 0)
        return fail(error, "the level has no start; mark one with >, <, ^ or v");
    for (int i = 0; i < level->warp_count; i++) {
        *row = level->warps[i].at.y;
        if (!check_warp(level, &level->warps[i], error))
            return false;
    }
    for (int i = 0; i < level->start_count; i++) {
        Point at = level->starts[i].at;
        *row = at.y;
        if (!is_floor(level, at))
            return fail(error, "the start at %d,%d is not on floor", at.x, at.y);
        if (i > 0 && !point_reads_before(level->starts[i - 1].at, at))
            return fail(error, "the start at %d,%d is out of reading order", at.x, at.y);
    }
    for (int i = 0; i < level->piece_count; i++) {
        *row = level->pieces[i].y;
        if (!check_piece(level, level->pieces[i], error))
            return false;
    }
    *row = 0;
    return check_task(level, error) && check_rules(level, error);
}

bool level_check(const Level *level, Error *error) {
    int row = 0;
    return level_check_rows(level, &row, error);
}
