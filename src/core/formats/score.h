// What is kept about a finished game, beside its replay, and which games compete.
#pragma once

#include "formats/replay.h"
#include "formats/values.h"

// A key at its longest, but for its twists.
#define LONGEST_TABLE_KEY                                                                          \
    "mode=a-long-mode-name&size=256x256&speed=2000&foods=64&twist="                                \
    "&goal=65536&level=0123456789abcdef&daily=2000-01-01&snakes=4&rules=99&player=program"
enum { TABLE_KEY_SIZE = sizeof LONGEST_TABLE_KEY + TWISTS_TEXT_SIZE, SPLIT_COUNT = 3 };

// Splits are the times to 25, 50 and 100 foods.
static inline int split_foods(int split) {
    return 25 << split;
}

// Who steered a stored game. The numbers are stored, so add at the end.
typedef enum {
    STEERED_BY_PLAYER,
    STEERED_BY_COMPUTER,
    STEERED_WITH_HELP, // by the player, with a hint or a spell of the autopilot
    STEERED_BY_OTHER,  // it came from a link or a file
    STEERED_ONLINE,    // by those in a room, with the player in any seat
    STEERED_COUNT,
} Steered;

// The `winner` of a stored round. The first release did not keep it.
enum { WINNER_UNKNOWN, WINNER_NOBODY, WINNER_FIRST_SNAKE };

typedef struct {
    int64_t id;  // given by the store, and rises with each game; 0 until saved
    int64_t uid; // given to a game when it begins, so that it is never stored twice; below 2^53
    int64_t played_at; // Unix time
    char name[NAME_SIZE];
    char table[TABLE_KEY_SIZE];
    char level_name[LEVEL_TEXT_SIZE]; // empty without a level
    uint64_t level_hash;              // 0 without a level
    ModeId mode;
    Date daily;
    bool by_program;
    bool ranked; // it competes in its table
    Steered steered;
    Date streak_day; // the day that it counts for in a streak, or 0
    int winner;      // see above, plus the snake's index
    Seat winner_seat;
    Status status;
    Cause cause;
    int points, length; // of the first snake
    uint32_t ticks;
    int64_t duration_ms;           // the sum of the ticks' lengths
    int64_t task_ms;               // see replay_task_ms()
    int64_t split_ms[SPLIT_COUNT]; // 0 where it was not reached
    uint32_t send_to; // a hash of a server's URL: odd while it waits for that, and even once sent
} Score;

// One entry of a leaderboard.
typedef struct {
    int64_t id;
    int rank, points;
    uint32_t ticks;
    int64_t time_ms;     // of a win in a table that ranks by time, or 0
    int64_t duration_ms; // 0 if the server does not say
    bool is_named;       // it comes after the page, as the best of the name that was asked about
    char name[NAME_SIZE];
} Leader;

// Games compete when their keys are equal. A key is a URL query for the
// leaderboard, such as "mode=classic&size=20x16&speed=125&foods=1&twist=none&player=human",
// with "goal=N", "level=HASH", "daily=DATE" and "snakes=N" where they apply, and "rules=N"
// after version 1.
void table_key(char out[TABLE_KEY_SIZE], const Rules *rules, bool by_program);

// Sets the rules that a key names, less the level itself. What cannot be read stays as it is.
void table_rules(Rules *rules, const char *key);

// A key in a player's words, without its level or who played: "classic, 9x9, wrap". To free().
char *table_describe(const char *key);

// All that follows from the replay. A finished solo game is ranked unless nothing can kill. Runs
// the replay, for the times.
Score score_of(const Replay *replay);

bool score_is_versus(const Score *score);

// Whether a table has a goal other than its level's, and so ranks by time.
bool table_is_timed(const char *key);

static inline bool score_is_a_time(const Score *score) {
    return score->status == STATUS_WON && table_is_timed(score->table);
}

// The time that a game is known by: a trial's, or that of a level's task. 0 if it is known by its
// points.
static inline int64_t score_time_ms(const Score *score) {
    return score_is_a_time(score) ? score->duration_ms : score->task_ms;
}

// Within a table the higher `major` is the better game, and then the higher `minor`. Stores keep
// both, so a released game's must never change.
typedef struct {
    int64_t major, minor;
} Merit;

// More points, then fewer ticks. In a timed table, the games that were won come before all
// others, from the quickest.
Merit score_merit(const Score *score);

static inline bool score_beats(const Score *a, const Score *b) {
    Merit first = score_merit(a), second = score_merit(b);
    return first.major != second.major ? first.major > second.major : first.minor > second.minor;
}

// Whether the player won a level with no help, under any rules. Of two such games the better is
// the one with a `task_ms`, and then the quicker.
static inline bool score_wins_level(const Score *score) {
    bool won_alone = score->status == STATUS_WON && score->ranked && !score->by_program;
    return score->level_hash && score->steered == STEERED_BY_PLAYER &&
           (score->task_ms || won_alone);
}
