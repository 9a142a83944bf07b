#include "scene/art/art.h"

extern const Art wall_art, block_art, statue_art, worn_art, cracked_art, food_art, poison_art,
    bonus_art;

const Art *art_of(PieceId piece) {
    static const Art *const table[PIECE_COUNT] = {
        [PIECE_WALL] = &wall_art,     [PIECE_BLOCK] = &block_art,     [PIECE_STATUE] = &statue_art,
        [PIECE_WORN] = &worn_art,     [PIECE_CRACKED] = &cracked_art, [PIECE_FOOD] = &food_art,
        [PIECE_POISON] = &poison_art, [PIECE_BONUS] = &bonus_art,
    };
    return table[piece];
}
