// One walk over the state measures, saves and restores it, so the three cannot disagree.
#include "engine/snapshot.h"

#include <string.h>

enum { BLOCK_BYTES = 128 };

typedef struct {
    enum { MEASURE, SAVE, RESTORE } job;
    unsigned char *bytes;
    size_t at;
} Tape;

static void carry(Tape *tape, void *field, size_t size) {
    if (tape->job == SAVE)
        memcpy(tape->bytes + tape->at, field, size);
    else if (tape->job == RESTORE)
        memcpy(field, tape->bytes + tape->at, size);
    tape->at += size;
}

// Leaves out each block that is as in `usual`, or all zeros if that is NULL.
static void carry_changes(Tape *tape, void *array, const void *usual, size_t size) {
    static const unsigned char zeros[BLOCK_BYTES];
    for (size_t at = 0; at < size; at += BLOCK_BYTES) {
        unsigned char *block = (unsigned char *)array + at;
        const unsigned char *plain = usual ? (const unsigned char *)usual + at : zeros;
        size_t length = MIN(size - at, (size_t)BLOCK_BYTES);
        bool differs = tape->job != RESTORE && memcmp(block, plain, length) != 0;
        carry(tape, &differs, sizeof differs);
        if (differs)
            carry(tape, block, length);
        else if (tape->job == RESTORE)
            memcpy(block, plain, length);
    }
}

static void carry_snake(Tape *tape, Snake *snake) {
    Snake fields = *snake;
    carry(tape, &fields, sizeof fields);
    fields.ring = snake->ring;
    if (tape->job == RESTORE)
        *snake = fields;
    for (int i = 0; i < snake->length; i++)
        carry(tape, snake_link(snake, i), sizeof(Link));
}

static void carry_board(Tape *tape, Board *board, const Board *bare) {
    size_t cells = (size_t)board->cell_count;
    carry_changes(tape, board->tiles, bare->tiles, cells * sizeof(Tile));
    if (board->stacks)
        carry_changes(tape, board->stacks, bare->stacks, cells * sizeof(Stack));
    carry_changes(tape, board->chunk_free, bare->chunk_free, sizeof board->chunk_free);
    carry(tape, &board->free_count, sizeof board->free_count);
}

// All that game_copy() takes. Only RESTORE writes to the game.
static size_t carry_game(Tape tape, Game *game) {
    carry(&tape, game, offsetof(Game, snakes));
    for (int i = 0; i < game->body_count; i++)
        carry_snake(&tape, &game->snakes[i]);
    carry(&tape, game->meals, (size_t)game->rules.foods * sizeof(Meal));
    carry_board(&tape, &game->board, &game->bare_board);
    carry(&tape, game->items, (size_t)game->item_count * sizeof(Item));
    carry(&tape, game->incidents, (size_t)game->incident_count * sizeof(Incident));
    carry_changes(&tape, game->twist_words, NULL, (size_t)game->twist_word_count * sizeof(int32_t));
    return tape.at;
}

Snapshot *snapshot_take(const Game *game) {
    void *bytes = allocate(carry_game((Tape){.job = MEASURE}, (Game *)game), 1);
    carry_game((Tape){.job = SAVE, .bytes = bytes}, (Game *)game);
    return bytes;
}

void snapshot_restore(const Snapshot *snapshot, Game *game) {
    carry_game((Tape){.job = RESTORE, .bytes = (unsigned char *)snapshot}, game);
}
