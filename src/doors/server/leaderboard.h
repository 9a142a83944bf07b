// The entries, shared by every connection's thread. Reads never wait for the disk to
// sync, and games that arrive together share one commit. A false result is a fault.
#pragma once

#include "store/entries.h"

typedef struct Leaderboard Leaderboard;

// Creates the file if need be. NULL on failure.
Leaderboard *leaderboard_open(const char *path, Error *error);
void leaderboard_close(Leaderboard *board);

// A game to add, an entry to remove, or neither, to find out whether writing works.
typedef struct {
    const Submission *game;
    Admission admission;
    Entry entry;

    int64_t remove;
    const char *proof; // as for entries_remove()
    Removal removal;
} Change;

// Fills in what became of it, and returns once that is on the disk.
bool leaderboard_change(Leaderboard *board, Change *change, Error *error);

// Whether games can be added. Once a write has failed, each call tries one until it works.
bool leaderboard_check_writing(Leaderboard *board, Error *error);

// Whether the files' permissions forbid writing. Call it before other threads have the board.
bool leaderboard_is_read_only(Leaderboard *board);

// Whether an older version has left entries that lack their details. Catching up runs each of
// those games, and must be done before serving.
bool leaderboard_is_behind(Leaderboard *board);
bool leaderboard_catch_up(Leaderboard *board, Error *error);

// Lends the reading connection, in a transaction, until leaderboard_end_read().
Database *leaderboard_read(Leaderboard *board);
bool leaderboard_end_read(Leaderboard *board, Error *error);

// These are for a process of their own, whether or not a server is running.
bool leaderboard_remove(Leaderboard *board, int64_t id, Error *error);
bool leaderboard_open_name(Leaderboard *board, const char *name, Error *error);
bool leaderboard_back_up(Leaderboard *board, const char *path, Error *error);
