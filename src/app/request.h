// What the app needs from outside. Every request gets one reply, at any later
// time. Those that use storage are served in order.
#pragma once

#include "formats/score.h"

typedef enum {
    // storage                  request                       reply
    REQUEST_SAVE_SETTING,   // key, text
    REQUEST_LOAD_SCORES,    //                               scores, oldest first
    REQUEST_SAVE_SCORE,     // score, text (its replay)      id
    REQUEST_UPDATE_SCORE,   // score (its name and send_to)
    REQUEST_LOAD_REPLAY,    // id                            text
    REQUEST_LOAD_SUSPENDED, //                               text, NULL if there is none
    REQUEST_SAVE_SUSPENDED, // text, NULL to forget it      text (another copy's, displaced)
    REQUEST_RECORD,         // text, for --record
    REQUEST_LIST_LEVELS,    //                               levels
    REQUEST_LOAD_LEVEL,     // key                           level
    REQUEST_SAVE_LEVEL,     // key (NULL: new), name, text   text (the key)
    // network; `key` is the server's URL
    REQUEST_LOAD_LEADERS, // key, text (a query)           leaders
    REQUEST_FETCH_REPLAY, // key, id                       text
    REQUEST_SUBMIT,       // key, name, text               rank
    // others
    REQUEST_SHARE,    // text (a link's fragment)      text (what became of it)
    REQUEST_ASK_BOT,  // snake, game                   direction; no reply if it is late
    REQUEST_END_BOTS, // the game is over
} RequestKind;

typedef struct App App;
typedef struct Request Request;
typedef struct Reply Reply;
typedef void ReplyHandler(App *app, const Request *request, const Reply *reply);

struct Request {
    RequestKind kind;
    int64_t id;
    char *key, *name, *text; // owned: see request_release()
    Score score;
    int snake;
    const Game *game; // valid only until the next call into the app

    // The app's own, which come back with the reply.
    ReplyHandler *on_reply;
    int64_t context; // for `on_reply`
    uint32_t page;   // the only page that wants the reply, or 0
};

void request_release(Request *request);

typedef struct {
    char name[LEVEL_TEXT_SIZE];
    char group[LEVEL_TEXT_SIZE]; // "Your levels", "nsnake", "GNOME Nibbles"; a group's entries are
                                 // together
    char key[512];
    bool editable; // may be saved under its key
} LevelEntry;

// The app copies what it needs.
struct Reply {
    bool failed;
    bool may_retry; // the server is down or busy, as against saying no
    Error message;  // why it failed; on success, anything that the player should be told
    int64_t id;
    int rank;
    Direction direction;
    const char *text;
    const Level *level;
    const Score *scores;
    const LevelEntry *levels;
    const Leader *leaders;
    int count; // of whichever list
};
