// What the app needs from outside. Every request gets one reply, at any later time. Those of
// one group below are served in order.
#pragma once

#include "app/settings.h"
#include "formats/score_query.h"

// A note is a small text that the app keeps for itself, such as an unfinished game. Writing a
// note or a level is refused as `taken` unless what is stored is still the `expected` text,
// which is NULL for nothing. That is how two copies of the game stay in agreement.
typedef enum {
    // files                   request                              reply
    REQUEST_SAVE_SETTING,  // key, text
    REQUEST_LOAD_SETTINGS, //                                      settings
    REQUEST_LIST_NOTES,    //                                      notes
    REQUEST_WRITE_NOTE,    // key, expected, text (NULL: remove)
    REQUEST_RECORD,        // text, for --record
    REQUEST_LIST_LEVELS,   //                                      levels
    REQUEST_LOAD_LEVEL,    // key                                  level
    REQUEST_SAVE_LEVEL,    // key (NULL: new), expected, name, text    text (the key)
    REQUEST_DELETE_LEVEL,  // key
    REQUEST_SECRET,        // text (NULL: the stored one, or a new one)   text
    REQUEST_SAVE_FILE,     // name, text: for the player to pass on    text (where it went)
    REQUEST_READ_FILE, // key (a path; NULL: the browser asks)     text (its name, '\n', its text)
    // stored games; `id` is a game's uid
    REQUEST_FIND_SCORES,  // query                                scores
    REQUEST_LOAD_REPLAY,  // id                                   text
    REQUEST_SAVE_SCORE,   // score, text (its replay); nothing if its uid is stored already
    REQUEST_MARK_SCORE,   // id, score (its send_to), name (NULL: as it is)
    REQUEST_NAME_SCORES,  // name, for the player's games that have none
    REQUEST_DELETE_SCORE, // id
    // network; `key` is the server's URL; the host adds the player's secret where it is needed
    REQUEST_LOAD_LEADERS, // key, text (a query)                  leaders
    REQUEST_LOAD_TABLES,  // key, text (a query)                  text ("NAMES KEY LEVEL" lines)
    REQUEST_REMOVE_ENTRY, // key, id
    REQUEST_FETCH_REPLAY, // key, id                              text
    REQUEST_FETCH_QR,     // key, text (a link)                   text (a QrCode's rows)
    REQUEST_SUBMIT,       // key, name, text                      rank (of the name)
    // a room's one WebSocket; messages are lines as in base/hex.h
    REQUEST_CONNECT,    // key (its http or https URL), in place of any other; replies once open
    REQUEST_RECEIVE,    //                                      text, once there is any
    REQUEST_SEND,       // text
    REQUEST_DISCONNECT, // after what was sent has gone; a CONNECT or RECEIVE then fails
    // a seat in a room, which this copy takes back if it is started again; `key` is the room's link
    REQUEST_KEEP_SEAT, // key, text (its token; NULL: forget it)
    REQUEST_FIND_SEAT, // key                                  text, or NULL
    REQUEST_HOST,      // serve rooms from this machine        text (the server's URL)
    // others
    REQUEST_SHARE,      // text (a link's fragment)text (what became of it)
    REQUEST_COPY,       // text (for the clipboard)                 text (what became of it)
    REQUEST_SAVE_GIF,   // name, text (a replay), key (a look)     text (where it went)
    REQUEST_LOAD_WORDS, // key (a language's code); language_offer() comes before the reply
    REQUEST_ASK_BOT,    // snake, game                              direction; none if it is late
    REQUEST_END_BOTS,   // text (the replay of the game that is over, or NULL if there is none)
} RequestKind;

static inline bool request_uses_scores(RequestKind kind) {
    return kind >= REQUEST_FIND_SCORES && kind <= REQUEST_DELETE_SCORE;
}

static inline bool request_uses_network(RequestKind kind) {
    return kind >= REQUEST_LOAD_LEADERS && kind <= REQUEST_SUBMIT;
}

static inline bool request_uses_socket(RequestKind kind) {
    return kind >= REQUEST_CONNECT && kind <= REQUEST_DISCONNECT;
}

// Whether it changes what is stored.
static inline bool request_writes(RequestKind kind) {
    return kind == REQUEST_SAVE_SETTING || kind == REQUEST_WRITE_NOTE || kind == REQUEST_RECORD ||
           kind == REQUEST_SAVE_LEVEL || kind == REQUEST_SAVE_FILE ||
           kind == REQUEST_DELETE_LEVEL ||
           (kind >= REQUEST_SAVE_SCORE && kind <= REQUEST_DELETE_SCORE);
}

typedef struct App App;
typedef struct Request Request;
typedef struct Reply Reply;
typedef void ReplyHandler(App *app, const Request *request, const Reply *reply);

struct Request {
    RequestKind kind;
    int64_t id;
    char *key, *name, *text, *expected; // owned: see request_release()
    Score score;
    ScoreQuery query;
    bool overwrites; // a note, whatever is stored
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
    uint64_t hash; // of the level, or 0 if its file is broken
    bool editable; // may be saved under its key
} LevelEntry;

typedef struct {
    const char *key, *text;
    int64_t written_at; // Unix time; needed only for what the first release kept
} Note;

// The app copies what it needs.
struct Reply {
    bool failed;
    bool may_retry; // the server is down or busy, as against saying no
    bool taken;     // another copy has changed it since; `failed` is set too
    Error message;  // why it failed; on success, anything that the player should be told
    int rank;
    Direction direction;
    const char *text;
    const Level *level;
    const Settings *settings;
    const Note *notes;
    const Score *scores;
    const LevelEntry *levels;
    const Leader *leaders;
    int count; // of whichever list
};
