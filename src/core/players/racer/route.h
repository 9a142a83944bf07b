// A list of moves, each as the pose that it ends in.
#pragma once

#include "players/pose.h"

typedef struct {
    Pose *poses;
    size_t capacity;
    int count;
} Route;

static inline void route_resize(Route *route, int count) {
    route->poses = reserve(route->poses, &route->capacity, (size_t)count, sizeof(Pose));
    route->count = count;
}

static inline void route_append(Route *route, const Pose *poses, int count) {
    int start = route->count;
    route_resize(route, start + count);
    for (int i = 0; i < count; i++)
        route->poses[start + i] = poses[i];
}

static inline void route_swap(Route *a, Route *b) {
    Route held = *a;
    *a = *b;
    *b = held;
}
