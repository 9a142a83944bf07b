#include "film/film.h"

#include "base/memory.h"
#include "film/reel.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_SIDE = 520, SAMPLES = 6 };

struct Film {
    Replay replay;
    Reel reel;
    Scene *scene;
    Surface surface;
    Inks *inks;
    int samples_taken, next_view;
    uint8_t *shown, *changes, *cropped; // an ink for each pixel
    FilmImage image;
};

static size_t pixel_count(const Film *film) {
    return (size_t)film->surface.width * (size_t)film->surface.height;
}

Film *film_create(const Replay *replay, LookId look, Outfit outfit, MeasureText *measure,
                  void *context) {
    Film *film = allocate(1, sizeof *film);
    replay_copy(&film->replay, replay);
    reel_open(&film->reel, &film->replay, look, outfit);
    film->scene = scene_create(measure, context);
    Point size = scene_natural_size(reel_view(&film->reel, 0, &(Time){0}));
    float scale = MIN(1, (float)LONGEST_SIDE / (float)MAX(size.x, size.y));
    film->surface =
        (Surface){(int)((float)size.x * scale), (int)((float)size.y * scale), scale, .bare = true};
    film->inks = inks_create();
    film->shown = allocate(3, pixel_count(film));
    film->changes = film->shown + pixel_count(film);
    film->cropped = film->changes + pixel_count(film);
    return film;
}

void film_destroy(Film *film) {
    free(film->shown);
    inks_destroy(film->inks);
    scene_destroy(film->scene);
    reel_close(&film->reel);
    replay_release(&film->replay);
    free(film);
}

Point film_size(const Film *film) {
    return (Point){film->surface.width, film->surface.height};
}

const Frame *film_next(Film *film) {
    int last = film->reel.view_count - 1;
    int index = film->samples_taken < SAMPLES ? last * film->samples_taken / (SAMPLES - 1)
                                              : film->next_view;
    if (index > last)
        return NULL;
    Time now;
    const View *view = reel_view(&film->reel, index, &now);
    return scene_draw(film->scene, view, film->surface, now);
}

static void start_over(Film *film, int beat_cs) {
    reel_rewind(&film->reel, beat_cs);
    film->next_view = 0;
    memset(film->shown, INK_NONE, pixel_count(film));
}

// An image in which nothing has changed still needs a pixel.
static void find_changes(Film *film, const uint32_t *pixels) {
    int width = film->surface.width;
    Point low = {width - 1, film->surface.height - 1}, high = {0, 0};
    for (int i = 0; i < (int)pixel_count(film); i++) {
        uint8_t ink = inks_nearest(film->inks, pixels[i]);
        film->changes[i] = ink == film->shown[i] ? INK_NONE : ink;
        film->shown[i] = ink;
        if (film->changes[i] == INK_NONE)
            continue;
        low = (Point){MIN(low.x, i % width), MIN(low.y, i / width)};
        high = (Point){MAX(high.x, i % width), i / width};
    }
    FilmImage *image = &film->image;
    image->x = low.x;
    image->y = low.y;
    image->width = MAX(high.x - low.x, 0) + 1;
    image->height = MAX(high.y - low.y, 0) + 1;
    image->pixels = film->cropped;
    for (int y = 0; y < image->height; y++)
        memcpy(film->cropped + y * image->width, film->changes + (low.y + y) * width + low.x,
               (size_t)image->width);
}

const FilmImage *film_take(Film *film, const uint32_t *pixels) {
    if (film->samples_taken < SAMPLES) {
        inks_sample(film->inks, pixels, pixel_count(film));
        if (++film->samples_taken == SAMPLES) {
            film->image.colours = inks_choose(film->inks);
            start_over(film, REEL_BEAT_CS);
        }
        return NULL;
    }
    find_changes(film, pixels);
    bool is_last = ++film->next_view == film->reel.view_count;
    film->image.delay_cs = is_last ? REEL_REST_CS : film->reel.beat_cs;
    return &film->image;
}

bool film_retakes(Film *film, size_t bytes) {
    if (bytes <= MAX_FILM_BYTES)
        return false;
    start_over(film, film->reel.beat_cs * (int)(bytes / MAX_FILM_BYTES + 1));
    return true;
}
