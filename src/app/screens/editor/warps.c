// The warps of a level that is being edited. One that leads to itself waits for its other end.
#include "app/screens/editor/sketch.h"

#include "base/language.h"
#include "base/memory.h"

#include <string.h>

static bool square_fits(const Level *level, Point at, int side) {
    return level_holds(level, at) && level_holds(level, (Point){at.x + side - 1, at.y + side - 1});
}

const Warp *sketch_warp_at(const Level *level, Point at) {
    const Warp *warp = level_warp_at(level, at);
    return warp && square_fits(level, warp->at, warp->side) ? warp : NULL;
}

static bool is_waiting(const Level *level, const Warp *warp) {
    if (warp->kind == WARP_ONE_WAY)
        return !level_holds(level, warp->to) || level_has_wall(level, warp->to) ||
               sketch_warp_at(level, warp->to);
    return warp->kind == WARP_TWO_WAY &&
           (point_equal(warp->at, warp->to) || !square_fits(level, warp->to, warp->side));
}

const Warp *sketch_waiting_warp(const Level *level) {
    for (const Warp *warp = level->warps; warp < level->warps + level->warp_count; warp++)
        if (square_fits(level, warp->at, warp->side) && is_waiting(level, warp))
            return warp;
    return NULL;
}

static bool lands_on(const Warp *warp, Point at) {
    return warp->kind == WARP_ONE_WAY && point_equal(warp->to, at) && !point_equal(warp->at, at);
}

bool sketch_has_landing(const Level *level, Point at) {
    for (int i = 0; i < level->warp_count; i++)
        if (lands_on(&level->warps[i], at) && sketch_warp_at(level, level->warps[i].at))
            return true;
    return false;
}

// Returns it.
static Warp take_out(Level *level, const Warp *warp) {
    Warp gone = *warp;
    int index = (int)(warp - level->warps);
    memmove(&level->warps[index], warp + 1, (size_t)(--level->warp_count - index) * sizeof gone);
    for (Warp *other = level->warps; other < level->warps + level->warp_count; other++)
        if (other->kind == WARP_TWO_WAY && other->letter == gone.letter)
            other->to = other->at;
    return gone;
}

void sketch_erase_mouth(Level *level, Point at) {
    if (level_warp_at(level, at))
        take_out(level, level_warp_at(level, at));
}

void sketch_erase_landing(Level *level, Point at) {
    for (Warp *warp = level->warps; warp < level->warps + level->warp_count; warp++)
        if (lands_on(warp, at))
            warp->to = warp->at;
}

void sketch_crop_warps(Level *level) {
    for (int i = level->warp_count - 1; i >= 0; i--) {
        Warp *warp = &level->warps[i];
        if (!square_fits(level, warp->at, warp->side))
            take_out(level, warp);
        else if (is_waiting(level, warp))
            warp->to = warp->at;
    }
}

// Joins a two-way warp to the other mouth of its letter, if there is one.
static const char *put_in(Level *level, Warp warp, Point at) {
    at = (Point){CLAMP(at.x, 0, level->width - warp.side),
                 CLAMP(at.y, 0, level->height - warp.side)};
    if (warp.kind != WARP_ONE_WAY || point_equal(warp.at, warp.to))
        warp.to = at;
    warp.at = at;
    for (int i = 0; i < warp.side * warp.side; i++) {
        Point cell = {at.x + i % 2, at.y + i / 2};
        if (sketch_piece_at(level, cell) == PIECE_WARP || lands_on(&warp, cell))
            return tr("Starts and warps stay until you erase them.");
        sketch_bare(level, cell);
    }
    if (level->warp_count == MAX_WARPS || warp.letter > 'Z')
        return tr("The level has no room for more warps.");
    for (Warp *other = level->warps; other < level->warps + level->warp_count; other++) {
        if (other->kind == WARP_TWO_WAY && other->letter == warp.letter) {
            other->to = at;
            warp.to = other->at;
        }
    }
    int i = level->warp_count++;
    for (; i > 0 && point_reads_before(at, level->warps[i - 1].at); i--)
        level->warps[i] = level->warps[i - 1];
    level->warps[i] = warp;
    return NULL;
}

// Every mouth of the letter leads there.
static const char *set_landing(Level *level, char letter, Point at) {
    if (sketch_warp_at(level, at))
        return tr("A warp cannot lead onto a warp.");
    sketch_erase_mouth(level, at);
    level_set_wall(level, at, false);
    for (Warp *warp = level->warps; warp < level->warps + level->warp_count; warp++)
        if (warp->letter == letter)
            warp->to = at;
    return NULL;
}

static const char *finish(Level *level, Warp waiting, Point at) {
    if (waiting.kind == WARP_ONE_WAY) {
        const char *refusal = set_landing(level, waiting.letter, at);
        // Mouths that lead to one cell share a letter.
        for (const Warp *old = level->warps; old < level->warps + level->warp_count; old++)
            for (Warp *own = level->warps; own < level->warps + level->warp_count; own++)
                if (own->letter == waiting.letter && lands_on(old, at) && old->side == own->side)
                    own->letter = old->letter;
        return refusal;
    }
    // This one takes the place of a partner beyond the edge.
    if (!point_equal(waiting.at, waiting.to))
        sketch_erase_mouth(level, waiting.to);
    return put_in(level, waiting, at);
}

// Random warps are all alike, so those of a size share a letter. Past 'Z' if none is left.
static char letter_for(const Level *level, WarpKind kind, int side) {
    uint32_t taken = 0;
    for (const Warp *warp = level->warps; warp < level->warps + level->warp_count; warp++) {
        if (kind == WARP_RANDOM && warp->kind == kind && warp->side == side)
            return warp->letter;
        taken |= UINT32_C(1) << (warp->letter - 'A');
    }
    int spare = 0;
    while (taken >> spare & 1)
        spare++;
    return (char)('A' + spare);
}

const char *sketch_warp(Level *level, Point from, Point to, WarpKind kind, int side) {
    if (sketch_warp_at(level, from)) {
        Warp moved = take_out(level, level_warp_at(level, from));
        return put_in(level, moved,
                      (Point){moved.at.x + to.x - from.x, moved.at.y + to.y - from.y});
    }
    if (sketch_waiting_warp(level))
        return finish(level, *sketch_waiting_warp(level), to);
    for (int i = 0; sketch_has_landing(level, from) && i < level->warp_count; i++)
        if (lands_on(&level->warps[i], from))
            return set_landing(level, level->warps[i].letter, to);

    Warp fresh = {.kind = kind, .side = side, .letter = letter_for(level, kind, side)};
    const char *refusal = put_in(level, fresh, kind == WARP_RANDOM ? to : from);
    const Warp *waiting = sketch_waiting_warp(level);
    return refusal || !waiting || level_warp_at(level, to) == waiting ? refusal
                                                                      : finish(level, *waiting, to);
}
