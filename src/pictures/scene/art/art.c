#include "scene/art/art.h"

extern const Art wall_art, block_art, statue_art, worn_art, cracked_art, ring_art, bridge_art,
    mine_art, arrow_art, hedge_art, food_art, poison_art, bonus_art, key_art, chest_art, crate_art,
    mark_art, gate_art, post_art, fuse_art, shield_art, hole_art, faint_art, hunger_art, threat_art;

const Art *art_of(PieceId piece) {
    static const Art *const table[PIECE_COUNT] = {
        [PIECE_WALL] = &wall_art,     [PIECE_BLOCK] = &block_art,     [PIECE_STATUE] = &statue_art,
        [PIECE_WORN] = &worn_art,     [PIECE_CRACKED] = &cracked_art, [PIECE_RING] = &ring_art,
        [PIECE_BRIDGE] = &bridge_art, [PIECE_MINE] = &mine_art,       [PIECE_ARROW] = &arrow_art,
        [PIECE_HEDGE] = &hedge_art,   [PIECE_FOOD] = &food_art,       [PIECE_POISON] = &poison_art,
        [PIECE_BONUS] = &bonus_art,   [PIECE_KEY] = &key_art,         [PIECE_CHEST] = &chest_art,
        [PIECE_CRATE] = &crate_art,   [PIECE_MARK] = &mark_art,       [PIECE_GATE] = &gate_art,
        [PIECE_POST] = &post_art,     [PIECE_FUSE] = &fuse_art,       [PIECE_SHIELD] = &shield_art,
        [PIECE_HOLE] = &hole_art,     [PIECE_FAINT] = &faint_art,     [PIECE_HUNGER] = &hunger_art,
        [PIECE_THREAT] = &threat_art,
    };
    return table[piece];
}
