// Turns the app's view into shapes and sounds, for the window and the browser alike.
#pragma once

#include "app/view.h"
#include "scene/shape.h"
#include "scene/sound.h"

typedef struct {
    int width, height; // in pixels
    float scale;       // pixels to a point (a CSS pixel): 2 on most HiDPI screens
    // The front end shows the items, titles, help, hints and a menu's notice with controls of
    // its own. The scene still draws the board, scores, other messages, effects and wordmark.
    bool bare;
} Surface;

// A place that answers the pointer.
typedef struct {
    Box box;
    Input input;
} Target;

// Valid until the next scene_draw().
typedef struct {
    const Shape *shapes; // to paint in order; the first covers the surface
    int shape_count;
    const char *text;
    SoundSet sounds; // to start now, at View.volume
    bool animating;  // draw again at the display's next refresh
    Box menu;        // where a bare title screen leaves room for the items
    Box board;       // the part of the field that is in sight; empty without a board
    int across;      // pictures side by side, for Input.across
    const Target *targets;
    int target_count;
} Frame;

// The width in pixels of a line of UTF-8 whose em is `size` pixels.
typedef float MeasureText(void *context, const char *text, Font font, float size);

typedef struct Scene Scene;

Scene *scene_create(MeasureText *measure, void *context);
void scene_destroy(Scene *scene);

const Frame *scene_draw(Scene *scene, const View *view, Surface surface, Time now);

// Tells a bare scene where the front end's own dialog or result begins, in pixels: beside the
// board from `x` on, or if that is 0, under it from `y` on.
void scene_make_room(Scene *scene, float x, float y);

typedef enum { POINTER_MOVE, POINTER_DOWN, POINTER_OTHER_DOWN, POINTER_UP } PointerAction;

// Follows the pointer over the latest frame, in pixels. Returns whether that gave an
// input for the app. Draw again in either case: something may have lit up.
bool scene_point(Scene *scene, PointerAction action, float x, float y, Input *input);

// The same for the editor's gestures. Every finger is told of here, whenever it comes down, moves
// or lifts, and the first of them is also the pointer.
bool scene_touch(Scene *scene, int finger, bool is_down, float x, float y, Input *input);

// The wheel slides the editor's board by some pixels, or `zooms` about the pointer.
bool scene_wheel(Scene *scene, float right, float down, bool zooms, Input *input);

// Whether a click would do something where the pointer is.
bool scene_is_clickable(const Scene *scene);

// Scrolls a long menu down by some rows, or up.
void scene_scroll(Scene *scene, float rows);

// The size in points of a window that suits the view's look and board.
Point scene_natural_size(const View *view);

// An item's picture alone, for a front end that lays out the items itself.
const Frame *scene_draw_picture(Scene *scene, const View *picture, Surface surface, Time now);

// The latest frame's `across`.
int scene_across(const Scene *scene);

// The game's icon, on a clear square of `side` pixels.
const Frame *scene_draw_icon(Scene *scene, int side);
