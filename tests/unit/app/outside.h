// The world outside an app, in memory: its files, its score database and a leaderboard.
// Several apps can share one.
#pragma once

#include "app/request.h"
#include "store/games.h"

enum { MAX_FILES = 256 };

typedef struct {
    char *keys[MAX_FILES], *texts[MAX_FILES];
    int count;
} Folder;

typedef struct {
    bool disk_fails, database_fails, server_is_down, server_refuses;
    Settings settings;
    char clipboard[2000];
    Database database;
    Folder notes, levels;
    Folder files; // that the player has asked for
    int levels_made;
    Leader leader;  // the leaderboard's one entry
    const char *qr; // of any room, or NULL
    int submissions;
    char submitted_as[NAME_SIZE], secret[SECRET_SIZE];
    Folder submitted; // the replays that the leaderboard holds, each under its own hash
    void *memory;     // that the latest reply points into
} Outside;

Outside *outside_create(void);
void outside_destroy(Outside *outside);

// The reply lasts until the next call.
Reply outside_serve(Outside *outside, const Request *request);

// NULL if there is none.
const char *folder_text(const Folder *folder, const char *key);

// A NULL text removes the file.
void folder_put(Folder *folder, const char *key, const char *text);

// How many keys start so.
int folder_count(const Folder *folder, const char *prefix);

int stored_count(Outside *outside);

// From the oldest.
Score stored_score(Outside *outside, int index);
