// The WebAssembly module's doors, which site/game.js calls. They only translate.
// Times are milliseconds, and ids whole numbers, in doubles. Text that comes in is
// borrowed; JSON that goes out (see describe.h) lasts until the next call.
#pragma once

#include "app/app.h"
#include "scene/scene.h"

#define EXPORT(name) __attribute__((export_name(#name))) name
#define IMPORT(name) __attribute__((import_module("page"), import_name(#name))) name

// The page's services to the module: see MeasureText and AppOptions.
float IMPORT(page_measure)(const char *text, Font font, float size);

float web_measure(void *context, const char *text, Font font, float size);

// The player's own, for gif.c.
Outfit web_outfit(void);

int IMPORT(page_utc_offset)(double unix_time);

float IMPORT(page_sine)(float angle);
float IMPORT(page_cosine)(float angle);

// A language's catalogue, before the start or before the reply that asked for it.
void EXPORT(web_words)(const char *code, const char *catalogue);

// First the stored settings, then the start. A reply of settings comes the same way.
// `link` is the address's fragment.
// `server` and `link` may be empty.
void EXPORT(web_setting)(const char *name, const char *text);
void EXPORT(web_start)(const char *server, const char *link, const char *locales, bool has_touch,
                       uint32_t entropy, double unix_time, double now);

// `kind` is an InputKind's name, such as "key".
void EXPORT(web_input)(const char *kind, Key key, int index, int step, int across, const char *text,
                       double unix_time, double now);
void EXPORT(web_point)(PointerAction action, float x, float y, double now);
void EXPORT(web_touch)(int finger, bool is_down, float x, float y, double now);
void EXPORT(web_wheel)(float right, float down, bool zooms, double now);

// As tap_is_stray(), in CSS pixels.
bool EXPORT(web_tap_is_stray)(float x, float y, double now);

void EXPORT(web_advance)(double unix_time, double now);

// When something next falls due, or a negative time for never.
double EXPORT(web_next_wake)(void);

bool EXPORT(web_shows_link)(void);

const char *EXPORT(web_view)(double now);
void EXPORT(web_make_room)(float x, float y);
const char *EXPORT(web_draw)(int width, int height, float scale, double now);

// The picture of an item of the view that web_draw() has just drawn.
const char *EXPORT(web_draw_picture)(int item, int width, int height, float scale, double now);

// The samples are to free().
int EXPORT(web_sound_length)(Sound sound);
float *EXPORT(web_sound)(Sound sound);
int EXPORT(web_music_length)(WorldId world, int rate);
float *EXPORT(web_music)(WorldId world, int rate);

// The oldest request, or NULL. It lasts until its reply.
Request *EXPORT(web_take_request)(void);
const char *EXPORT(web_request)(const Request *request);

// Each adds to the list of the next reply.
void EXPORT(web_add_note)(const char *key, const char *text, double written_at);
void EXPORT(web_add_score)(double id, char *text);
void EXPORT(web_add_level)(const char *key, const char *text);
void EXPORT(web_add_leader)(double id, int rank, int points, uint32_t ticks, double time_ms,
                            double duration_ms, bool is_named, const char *name);

// It has failed if it is `taken`, or has a `message`. `number` is a rank.
// `text` is NULL for none, and a level's file for a level.
void EXPORT(web_reply)(Request *request, bool taken, bool may_retry, const char *message,
                       double number, const char *text, double now);
