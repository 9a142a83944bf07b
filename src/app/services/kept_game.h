// An unfinished game as the text of a note, which docs/storage.md describes.
#pragma once

#include "app/services/notes.h"

// All about a kept game that its replay does not say.
typedef struct {
    char key[NOTE_KEY_SIZE]; // of its note
    int64_t uid, began_at, saved_at;
    bool keeps_seed; // when it is played again
    bool had_person;
    bool has_ended; // it only waits to be put among the stored games
} Ticket;

// A ticket for a game that begins now.
Ticket ticket_for(App *app, int64_t uid);

// What a list of kept games shows.
typedef struct {
    Ticket ticket;
    Score score;   // its table, its level's name and its points only
    int round;     // of a versus match, from 1; or 0
    Error problem; // if it cannot be opened
} KeptSummary;

typedef struct {
    Ticket ticket;
    Replay replay;
    Replay *ghost; // or NULL
} KeptGame;

// Whether a note is a game. Those of the first release are bare replays.
bool kept_game_is(const Note *note);

KeptSummary kept_game_summarise(const Ticket *ticket, const Replay *replay);

// The text, to free(). `owner` makes it differ from what any other copy would write.
char *kept_game_write(const Ticket *ticket, const Replay *replay, const Replay *ghost,
                      int64_t owner);

// This does not run the game, unless it is a bare replay.
KeptSummary kept_game_peek(const Note *note);

// Only on success does it need releasing.
bool kept_game_read(KeptGame *kept, const Ticket *ticket, const char *text, Error *error);
void kept_game_release(KeptGame *kept);

// A uid for a game that came without one.
int64_t replay_uid(const Replay *replay);
