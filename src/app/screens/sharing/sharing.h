// Passing games and levels to others, and taking them in.
#pragma once

#include "app/screens/screens.h"

// The ways to pass one on. Each copies what it is given.
void share_game_open(App *app, const Replay *replay);
void share_level_open(App *app, const Level *level);

// "Beat this": a friend's game, to race.
void challenge_open(App *app, const Replay *replay);

// Opens what has been pasted or dropped: a link, the path of a file, or a file's text.
void arrival_open(App *app, const char *text);

// Asks for a link or a file, and opens it.
void arrival_ask(App *app);

// Where a backup is made, or another is asked for.
extern const Screen backup_screen;
void backup_import(App *app, const char *text);

static inline Request next_page_of_games(int offset) {
    return (Request){.kind = REQUEST_FIND_SCORES,
                     .query = {FIND_RECENT, .offset = offset, .limit = 2000}};
}

// Asks for a file to be handed to the player. It takes the text, and names the file after `stem`
// in letters that any system allows.
Request file_request(RequestKind kind, const char *stem, const char *ending, char *text);

// A ReplyHandler that says where such a file went.
void say_where_file_went(App *app, const Request *request, const Reply *reply);
