// A replay as the images of an animated GIF. The front end paints, and has the encoder:
//
//     do {
//         while ((frame = film_next(film)))
//             if ((image = film_take(film, paint(frame))))
//                 encode(image);
//     } while (film_retakes(film, bytes_written));
#pragma once

#include "app/outfit.h"
#include "film/inks.h"
#include "formats/replay.h"
#include "scene/scene.h"

enum { MAX_FILM_BYTES = 5 * 1000 * 1000 };

// What has changed since the image before. It is all 32-bit words in WebAssembly, for gif.js.
typedef struct {
    int x, y, width, height;
    int delay_cs;
    const uint8_t *pixels;   // rows of `width` inks; INK_NONE where nothing has changed
    const uint32_t *colours; // INK_COUNT of them, the same for all images
} FilmImage;

typedef struct Film Film;

// The replay is copied. `look` may be LOOK_OF_MODE.
Film *film_create(const Replay *replay, LookId look, Outfit outfit, MeasureText *measure,
                  void *context);
void film_destroy(Film *film);

Point film_size(const Film *film);

// What to paint next, or NULL after the last.
const Frame *film_next(Film *film);

// Takes the painted pixels. Returns NULL for the first few, which only choose the colours.
const FilmImage *film_take(Film *film, const uint32_t *pixels);

// If the file came out too large, starts again with fewer images, and returns true.
bool film_retakes(Film *film, size_t bytes);
