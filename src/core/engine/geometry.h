// Points and directions. (0,0) is the top left cell and y grows downward.
#pragma once

#include <stdbool.h>

enum { MIN_SIDE = 4, MAX_SIDE = 256, MAX_CELLS = MAX_SIDE * MAX_SIDE, MAX_SNAKES = 4 };

typedef struct {
    int x, y;
} Point;

// Clockwise. DIR_NONE is "straight on" as a turn, and is not zero.
typedef enum { DIR_UP, DIR_RIGHT, DIR_DOWN, DIR_LEFT, DIR_NONE } Direction;

static inline Direction opposite(Direction direction) {
    return (Direction)(direction ^ 2);
}

static inline unsigned side_bit(Direction side) {
    return 1U << side;
}

static inline Point point_step(Point point, Direction direction) {
    return (Point){point.x + (direction == DIR_RIGHT) - (direction == DIR_LEFT),
                   point.y + (direction == DIR_DOWN) - (direction == DIR_UP)};
}

static inline bool point_equal(Point a, Point b) {
    return a.x == b.x && a.y == b.y;
}

// Row by row, from the top left.
static inline bool point_reads_before(Point a, Point b) {
    return a.y != b.y ? a.y < b.y : a.x < b.x;
}

static inline const char *direction_name(Direction direction) {
    static const char *const names[] = {"up", "right", "down", "left", "none"};
    return names[direction];
}
