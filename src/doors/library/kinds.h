// The numbers in the first plane of an observation. Those of pieces follow from their frozen codes,
// so a new piece has one already.
#pragma once

#include "engine/pieces.h"

#include <stdint.h>

// A segment's is the sum of whose it is, its part and a Direction.
enum { KIND_OWN = 128, KIND_TWIN = 140, KIND_RIVAL = 152 };
enum { PART_HEAD = 0, PART_BODY = 4, PART_TAIL = 8 };

enum { KIND_FIRST_ITEM = 64, KIND_UNSEEN = 255, KIND_COUNT = 256 };

static inline uint8_t kind_of_piece(PieceId piece) {
    return (uint8_t)(pieces[piece].code + (pieces[piece].is_item ? KIND_FIRST_ITEM : 0));
}
