// Which part of the editor's board is in sight, and the gestures that draw on it or move it.
#pragma once

#include "app/view.h"
#include "scene/plane.h"

// Start from {0}. Places are in pixels unless they say otherwise.
typedef struct {
    bool is_on; // the latest frame was the editor's
    Point grid;
    Box area, field; // the board's room, and the part of it that the board covers
    Vec origin;      // of cell (0,0)
    float cell;
    Vec centre; // in cells: the point in the middle of the area
    float zoom, max_zoom;

    Cell cursor; // that was last brought into sight, or put there by the pointer
    bool is_drawing, erases;
    int finger_count;
    int finger_ids[2];
    Vec fingers[2];
} Camera;

// Follows the view's zoom and cursor. `cell` is a cell's side at that zoom.
void camera_follow(Camera *camera, const View *view, Box area, float cell);

// Each returns whether it gave an input for the app.
bool camera_press(Camera *camera, Vec at, bool erases, Input *input);
bool camera_drag(Camera *camera, Vec at, Input *input);
bool camera_release(Camera *camera, Input *input);

// Zooms about a point, which moves from one place to another.
bool camera_move(Camera *camera, float factor, Vec from, Vec to, Input *input);

// Two fingers pinch and slide. One alone is a pointer, and is only noted here.
bool camera_finger(Camera *camera, int id, Vec at, bool is_down, Input *input);
