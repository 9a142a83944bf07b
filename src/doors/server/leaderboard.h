// The entries, shared by every connection's thread. Reads never wait for the disk to
// sync, and games that arrive together share one commit. A false result is a fault.
#pragma once

#include "store/entries.h"

typedef struct Leaderboard Leaderboard;

// Creates the file if need be. NULL on failure.
Leaderboard *leaderboard_open(const char *path, Error *error);
void leaderboard_close(Leaderboard *board);

// Returns once the game is on the disk. `is_new` is false if its entry is one from before.
bool leaderboard_add(Leaderboard *board, const Submission *game, Entry *entry, bool *is_new,
                     Error *error);

// Whether games can be added. Once a write has failed, each call tries one until it works.
bool leaderboard_check_writing(Leaderboard *board, Error *error);

// Whether the files' permissions forbid writing. Call it before other threads have the board.
bool leaderboard_is_read_only(Leaderboard *board);

// Lends the reading connection, in a transaction, until leaderboard_end_read().
Database *leaderboard_read(Leaderboard *board);
bool leaderboard_end_read(Leaderboard *board, Error *error);

// These two are for a process of their own, whether or not a server is running.
bool leaderboard_remove(Leaderboard *board, int64_t id, Error *error);
bool leaderboard_back_up(Leaderboard *board, const char *path, Error *error);
