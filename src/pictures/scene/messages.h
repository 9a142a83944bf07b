// The status and the notice. They take room that is free, and never lie on the board.
#pragma once

#include "scene/type.h"

typedef enum {
    MESSAGE_PROMPT, // the game waits for the player
    MESSAGE_QUIET,  // the game goes on
    MESSAGE_NOTICE,
    MESSAGE_ENDING, // a look's own words for the end of a game
} MessageKind;

typedef struct {
    const char *text; // "" for none
    MessageKind kind;
    Box box;
    float points;
} Message;

// Puts a message in the first of some pockets that holds it at the largest size, and takes its
// room out of that pocket. Returns false if none holds it.
bool message_settle(const Canvas *canvas, Message *message, Box pockets[], int count);

// Puts it at the foot of a room, which gives up as much as it needs, to a half.
void message_cut_in(const Canvas *canvas, Message *message, Box *room);

void draw_message(Canvas *canvas, const Message *message);

// The view's notice, at the foot of a room that then lacks that part.
Message notice_at_foot(const Canvas *canvas, Box *room);
