// Finds what does not fit in the scene's picture of a view.
#pragma once

#include "reading.h"

#include "scene/scene.h"

// A scene that measures text by the window's own fonts.
Scene *measuring_scene(void);

// Adds the faults to the reading. `card` is as for scene_make_room().
void check_scene(Reading *reading, Scene *scene, const View *view, Surface surface, Point card);

// The faults that a frame has whatever its view, and the lines that can be read in it. With
// `is_strict`, those that lie on the board cannot.
void read_frame(Reading *reading, const Frame *frame, Surface surface, bool is_strict);

// Paints a view into a BMP file.
void save_picture(Scene *scene, const View *view, Surface surface, const char *path);
