// Keeps a picture of the latest frame, repainting only what differs from the one before.
#pragma once

#include "window/fonts.h"

// Start from {0}.
typedef struct {
    SDL_Surface *pixels;
    SDL_Rect *changes; // where the latest frame differed
    int change_count;

    Point tiles;
    uint64_t *hashes, *old_hashes; // of the shapes that touch each tile
    SDL_Rect *bounds;              // of each shape, within its clip
    size_t bounds_capacity;
} Picture;

// Returns false if there is no memory for a picture of this size.
bool picture_paint(Picture *picture, const Frame *frame, Point size, Fonts *fonts);

// Frees everything, so that the next frame is painted whole.
void picture_release(Picture *picture);
