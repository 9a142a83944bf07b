// What the forager knows of a board: the tick on which each cell will be free to enter. Its
// searches are flood fills over that. Ticks count from now: 1 is the next.
#pragma once

#include "players/pose.h"

enum { FLOOD_LIMIT = 8192 }; // the most cells that one flood visits

typedef struct {
    int cells;     // that it could reach, counted until it was sure to get away
    int ticks;     // to get to its own trail, or else to the way out that opens first
    bool escapes;  // it can follow its tail, or has space to spare
    bool may_last; // there are enough cells to wait in until a way opens
} Space;

typedef struct {
    const Game *game;
    int index; // of its snake
    const Snake *snake;
    bool flips, leaves_body, jumps; // the twists' traits
    int32_t *opens;                 // the first tick on which a head may enter
    int32_t *imagined;              // the same, after a route that is being tried
    int32_t *rivals;                // the first tick on which another head could be there, or NULL
    bool *walls_seen;               // in the dark, or NULL

    // The latest flood.
    Pose *queue;
    int32_t *parents; // of each entry in the queue
    bool *queued;
    int count;
} Survey;

static inline bool tile_is_shunned(Tile tile) {
    return pieces[tile.ground].appeal == APPEAL_SHUNNED ||
           pieces[tile.item].appeal == APPEAL_SHUNNED;
}

void survey_init(Survey *survey, const Game *game, int snake);
void survey_release(Survey *survey);

// Looks at the game as it stands.
void survey_update(Survey *survey, const Game *game);

// Writes a shortest route to a flagged cell, beginning with `from`.
// Returns its length, or 0 if there is none within the effort allowed.
int survey_route(Survey *survey, Pose from, const bool *is_target, Pose *route);

// The room that the snake would have after a route, looking at up to `limit` cells.
// If it is `wary`, cells that another head could take first do not count.
Space survey_room(Survey *survey, const Pose *route, int length, int limit, bool wary);
