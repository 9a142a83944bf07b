// The status and the notice. They take room that is free, and never lie on the board.
#pragma once

#include "scene/type.h"

typedef enum {
    CAPTION_PROMPT, // the game waits for the player
    CAPTION_QUIET,  // the game goes on
    CAPTION_NOTICE,
    CAPTION_ENDING, // a look's own words for the end of a game
} CaptionKind;

typedef struct {
    const char *text; // "" for none
    CaptionKind kind;
    Box box;
    float points;
} Caption;

// Puts a caption in the first of some pockets that holds it at the largest size, and takes its
// room out of that pocket. Returns false if none holds it.
bool caption_settle(const Canvas *canvas, Caption *caption, Box pockets[], int count);

// Puts it at the foot of a room, which gives up as much as it needs, to a half.
void caption_cut_in(const Canvas *canvas, Caption *caption, Box *room);

void draw_caption(Canvas *canvas, const Caption *caption);

// The view's notice, at the foot of a room that then lacks that part.
Caption notice_at_foot(const Canvas *canvas, Box *room);
