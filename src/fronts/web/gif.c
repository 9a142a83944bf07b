#include "web/gif.h"

#include "web/describe.h"

#include <string.h>

Film *web_film_create(const char *text, const char *look_name) {
    LookId look = 0;
    while (look < LOOK_COUNT && strcmp(look_get(look)->name, look_name) != 0)
        look++;
    Replay replay;
    if (replay_read(&replay, text, strlen(text), &(Error){0}) != REPLAY_SOUND)
        return NULL;
    Film *film = film_create(&replay, look, web_outfit(), web_measure, NULL);
    replay_release(&replay);
    return film;
}

void web_film_destroy(Film *film) {
    film_destroy(film);
}

int web_film_width(const Film *film) {
    return film_size(film).x;
}

int web_film_height(const Film *film) {
    return film_size(film).y;
}

const char *web_film_next(Film *film) {
    static Text json;
    const Frame *frame = film_next(film);
    return frame ? describe_frame(&json, frame) : NULL;
}

const FilmImage *web_film_take(Film *film, const uint32_t *pixels) {
    return film_take(film, pixels);
}

bool web_film_retakes(Film *film, size_t bytes) {
    return film_retakes(film, bytes);
}
