#include "window/picture.h"

#include "base/memory.h"
#include "window/raster.h"

enum { TILE = 32 };

void picture_release(Picture *picture) {
    SDL_FreeSurface(picture->pixels);
    free(picture->changes);
    free(picture->hashes);
    free(picture->old_hashes);
    free(picture->bounds);
    memset(picture, 0, sizeof *picture);
}

static bool resize(Picture *picture, Point size) {
    if (picture->pixels && picture->pixels->w == size.x && picture->pixels->h == size.y)
        return true;
    picture_release(picture);
    picture->pixels = SDL_CreateRGBSurfaceWithFormat(0, size.x, size.y, 32, SDL_PIXELFORMAT_RGB888);
    picture->tiles = (Point){(size.x + TILE - 1) / TILE, (size.y + TILE - 1) / TILE};
    size_t count = (size_t)picture->tiles.x * (size_t)picture->tiles.y;
    picture->changes = allocate(count, sizeof(SDL_Rect));
    picture->hashes = allocate(count, sizeof(uint64_t));
    picture->old_hashes = allocate(count, sizeof(uint64_t));
    return picture->pixels != NULL;
}

static uint64_t mixed(uint64_t hash, uint64_t value) {
    hash = (hash ^ value) * 0x9E3779B97F4A7C15U;
    return hash ^ hash >> 29;
}

static uint64_t hash_of(const Frame *frame, Shape shape, SDL_Rect bounds) {
    uint64_t hash = 1, words[6];
    if (shape.kind == SHAPE_TEXT) {
        for (const char *at = frame->text + shape.text.offset; *at; at++)
            hash = mixed(hash, (uint8_t)*at);
        shape.text.offset = 0;
    }
    memcpy(words, &shape, sizeof shape);
    memcpy(words + 4, &bounds, sizeof bounds);
    for (int i = 0; i < COUNT_OF(words); i++)
        hash = mixed(hash, words[i]);
    return hash;
}

static void hash_tiles(Picture *picture, const Frame *frame) {
    uint64_t *hashes = picture->old_hashes;
    picture->old_hashes = picture->hashes;
    picture->hashes = memset(hashes, 0, sizeof *hashes * picture->tiles.x * picture->tiles.y);
    picture->bounds = reserve(picture->bounds, &picture->bounds_capacity,
                              (size_t)frame->shape_count, sizeof(SDL_Rect));

    SDL_Rect whole = {0, 0, picture->pixels->w, picture->pixels->h}, clip = whole;
    for (int i = 0; i < frame->shape_count; i++) {
        const Shape *shape = &frame->shapes[i];
        SDL_Rect own = shape_bounds(shape), *bounds = &picture->bounds[i];
        if (shape->kind == SHAPE_CLIP && !SDL_IntersectRect(&own, &whole, &clip))
            clip = (SDL_Rect){0};
        if (shape->kind == SHAPE_CLIP || !SDL_IntersectRect(&own, &clip, bounds)) {
            *bounds = (SDL_Rect){0};
            continue;
        }
        uint64_t hash = hash_of(frame, *shape, *bounds);
        for (int y = bounds->y / TILE; y * TILE < bounds->y + bounds->h; y++)
            for (int x = bounds->x / TILE; x * TILE < bounds->x + bounds->w; x++)
                hashes[y * picture->tiles.x + x] = mixed(hashes[y * picture->tiles.x + x], hash);
    }
}

// Adds a run of tiles, to the change just above it if that is as wide.
static void add_change(Picture *picture, SDL_Rect run) {
    SDL_IntersectRect(&run, &(SDL_Rect){0, 0, picture->pixels->w, picture->pixels->h}, &run);
    for (int i = picture->change_count - 1; i >= 0; i--) {
        SDL_Rect *above = &picture->changes[i];
        if (above->x == run.x && above->w == run.w && above->y + above->h == run.y) {
            above->h += run.h;
            return;
        }
    }
    picture->changes[picture->change_count++] = run;
}

static void find_changes(Picture *picture) {
    picture->change_count = 0;
    for (int y = 0; y < picture->tiles.y; y++) {
        const uint64_t *now = picture->hashes + y * picture->tiles.x;
        const uint64_t *before = picture->old_hashes + y * picture->tiles.x;
        for (int x = 0; x < picture->tiles.x; x++) {
            int first = x;
            while (x < picture->tiles.x && now[x] != before[x])
                x++;
            if (x > first)
                add_change(picture, (SDL_Rect){first * TILE, y * TILE, (x - first) * TILE, TILE});
        }
    }
}

static void paint_text(SDL_Surface *pixels, const Shape *shape, const char *text, SDL_Rect area,
                       Fonts *fonts) {
    SDL_SetClipRect(pixels, &area);
    fonts_paint(fonts, pixels, shape, text);
}

static void repaint(Picture *picture, const Frame *frame, SDL_Rect change, Fonts *fonts) {
    for (int i = 0; i < frame->shape_count; i++) {
        const Shape *shape = &frame->shapes[i];
        SDL_Rect area = picture->bounds[i];
        // Most shapes are elsewhere, and this is quicker than asking SDL.
        if (area.y >= change.y + change.h || area.y + area.h <= change.y ||
            !SDL_IntersectRect(&area, &change, &area))
            continue;
        if (shape->kind == SHAPE_TEXT)
            paint_text(picture->pixels, shape, frame->text + shape->text.offset, area, fonts);
        else
            raster_shape(picture->pixels, shape, area);
    }
}

bool picture_paint(Picture *picture, const Frame *frame, Point size, Fonts *fonts) {
    if (!resize(picture, size))
        return false;
    hash_tiles(picture, frame);
    find_changes(picture);
    for (int i = 0; i < picture->change_count; i++)
        repaint(picture, frame, picture->changes[i], fonts);
    return true;
}
