#include "library/kinds.h"

#include "library/public/snake.h"

#include <stddef.h>

#define SEGMENTS(first, name, colour, letter)                                                      \
    [first] = {name "_up", colour, letter, 1}, {name "_right", colour, letter, 1},                 \
    {name "_down", colour, letter, 1}, {                                                           \
        name "_left", colour, letter, 1                                                            \
    }

static snake_kind kinds[KIND_COUNT] = {
    SEGMENTS(KIND_OWN + PART_HEAD, "head", 0x08584F, 'O'),
    SEGMENTS(KIND_OWN + PART_BODY, "body", 0x13917C, 'o'),
    SEGMENTS(KIND_OWN + PART_TAIL, "tail", 0x4FB3A2, 'o'),
    SEGMENTS(KIND_TWIN + PART_HEAD, "twin_head", 0x2C2F85, '&'),
    SEGMENTS(KIND_TWIN + PART_BODY, "twin_body", 0x4B4FC4, '='),
    SEGMENTS(KIND_TWIN + PART_TAIL, "twin_tail", 0x8487DB, '='),
    SEGMENTS(KIND_RIVAL + PART_HEAD, "rival_head", 0xA34A08, '@'),
    SEGMENTS(KIND_RIVAL + PART_BODY, "rival_body", 0xE8731A, '+'),
    SEGMENTS(KIND_RIVAL + PART_TAIL, "rival_tail", 0xF2A566, '+'),
    [KIND_UNSEEN] = {"unseen", 0x2B1D36, ':', 0},
};

// What does not stop a head is paler, unless it is an item.
static uint32_t colour_of(const Piece *piece) {
    static const uint32_t floor = 0xFCF0DA, tints[] = {[TINT_WALL] = 0x8A5A72,
                                                       [TINT_FOOD] = 0xE23D3D,
                                                       [TINT_POISON] = 0x7B2FC0,
                                                       [TINT_BONUS] = 0xE0A800,
                                                       [TINT_WARP] = 0x1673C4};
    uint32_t fade = (uint32_t)piece->fade + (piece->kills || piece->is_item ? 0 : 40), colour = 0;
    for (int shift = 0; shift < 24; shift += 8)
        colour |=
            ((tints[piece->tint] >> shift & 255) * (100 - fade) + (floor >> shift & 255) * fade) /
                100
            << shift;
    return piece == &pieces[PIECE_NONE] ? floor : colour;
}

__attribute__((constructor)) static void describe_pieces(void) {
    for (PieceId id = 0; id < PIECE_COUNT; id++) {
        const Piece *piece = &pieces[id];
        // These two signs never stand for a cell.
        if (id != PIECE_SHIELD && id != PIECE_HUNGER)
            kinds[kind_of_piece(id)] = (snake_kind){
                piece->name, colour_of(piece), *piece->glyphs.narrow, piece->kills != CAUSE_NONE};
    }
}

const snake_kind *snake_kind_get(int kind) {
    return kind >= 0 && kind < KIND_COUNT && kinds[kind].name ? &kinds[kind] : NULL;
}
