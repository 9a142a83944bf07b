// The module's doors for making a GIF, which site/gif.js calls. Each is as in film.h.
#pragma once

#include "film/film.h"
#include "web/web.h"

// From a replay's text and a look's name. NULL if the replay is not sound.
Film *EXPORT(web_film_create)(const char *text, const char *look_name);
void EXPORT(web_film_destroy)(Film *film);

int EXPORT(web_film_width)(const Film *film);
int EXPORT(web_film_height)(const Film *film);

// The frame as JSON, or NULL.
const char *EXPORT(web_film_next)(Film *film);
const FilmImage *EXPORT(web_film_take)(Film *film, const uint32_t *pixels);
bool EXPORT(web_film_retakes)(Film *film, size_t bytes);
