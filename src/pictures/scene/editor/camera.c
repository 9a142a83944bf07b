#include "scene/editor/camera.h"

// The board keeps to its room, and is centred in one that it does not fill.
static float settle(float centre, int side, float cells_in_sight) {
    float half = MIN(cells_in_sight, side) / 2;
    return CLAMP(centre, half, side - half);
}

// No further than shows a cell and its neighbours.
static float bring_into_sight(float centre, int at, float cells_in_sight) {
    float reach = MAX(0, cells_in_sight / 2 - 1.5F);
    return CLAMP(centre, at + 0.5F - reach, at + 0.5F + reach);
}

void camera_follow(Camera *camera, const View *view, Box area, float cell) {
    const Board *board = &view->board.game->board;
    Point at = board_point(board, view->board.cursor);
    Vec sight = {area.width / cell, area.height / cell};
    Vec centre = camera->centre;
    if (view->easel->zoom != camera->zoom)
        centre = (Vec){at.x + 0.5F, at.y + 0.5F};
    else if (view->board.cursor != camera->cursor)
        centre = (Vec){bring_into_sight(centre.x, at.x, sight.x),
                       bring_into_sight(centre.y, at.y, sight.y)};
    camera->centre =
        (Vec){settle(centre.x, board->width, sight.x), settle(centre.y, board->height, sight.y)};
    camera->grid = (Point){board->width, board->height};
    camera->area = area;
    camera->cell = cell;
    camera->zoom = view->easel->zoom;
    camera->max_zoom = view->easel->max_zoom;
    camera->cursor = view->board.cursor;
}

// A stroke keeps to the edge of what is in sight if the pointer leaves it.
static Point point_under(Camera *camera, Vec at) {
    Box field = camera->field;
    at = (Vec){CLAMP(at.x, field.x, field.x + field.width - 1),
               CLAMP(at.y, field.y, field.y + field.height - 1)};
    Point point = {(int)((at.x - camera->origin.x) / camera->cell),
                   (int)((at.y - camera->origin.y) / camera->cell)};
    camera->cursor = point.y * camera->grid.x + point.x;
    return point;
}

bool camera_press(Camera *camera, Vec at, bool erases, Input *input) {
    // A finger that aims for the outermost cells often lands just beside them.
    float slack = MIN(camera->cell, camera->area.width / 40);
    if (camera->finger_count > 1 || !box_holds(box_inset(camera->field, -slack, -slack), at))
        return false;
    camera->is_drawing = true;
    camera->erases = erases;
    *input = (Input){.kind = INPUT_PRESS, .at = point_under(camera, at), .erase = erases};
    return true;
}

bool camera_drag(Camera *camera, Vec at, Input *input) {
    Cell before = camera->cursor;
    *input = (Input){.kind = INPUT_DRAG, .at = point_under(camera, at), .erase = camera->erases};
    return camera->cursor != before;
}

bool camera_release(Camera *camera, Input *input) {
    camera->is_drawing = false;
    *input = (Input){.kind = INPUT_RELEASE};
    return true;
}

bool camera_move(Camera *camera, float factor, Vec from, Vec to, Input *input) {
    if (!camera->is_on)
        return false;
    float zoom = CLAMP(camera->zoom * factor, 1, camera->max_zoom);
    Vec middle = box_centre(camera->area);
    Vec held = vec_along(camera->centre, vec_along(from, middle, -1), 1 / camera->cell);
    camera->cell *= zoom / camera->zoom;
    camera->centre = vec_along(held, vec_along(to, middle, -1), -1 / camera->cell);
    camera->zoom = zoom;
    camera->is_drawing = false;
    *input = (Input){.kind = INPUT_ZOOM, .zoom = zoom};
    return true;
}

static Vec between_fingers(const Camera *camera, float *span) {
    Vec gap = vec_along(camera->fingers[1], camera->fingers[0], -1);
    *span = MAX(1, sqrtf(gap.x * gap.x + gap.y * gap.y));
    return vec_along(camera->fingers[0], gap, 0.5F);
}

bool camera_finger(Camera *camera, int id, Vec at, bool is_down, Input *input) {
    int i = 0;
    while (i < camera->finger_count && camera->finger_ids[i] != id)
        i++;
    if (i == COUNT_OF(camera->fingers) || (!is_down && i == camera->finger_count))
        return false;
    if (!is_down) {
        camera->finger_count--;
        camera->finger_ids[i] = camera->finger_ids[camera->finger_count];
        camera->fingers[i] = camera->fingers[camera->finger_count];
        return false;
    }
    if (i == camera->finger_count) {
        camera->finger_ids[camera->finger_count++] = id;
        camera->fingers[i] = at;
    }
    float old_span, span;
    Vec from = between_fingers(camera, &old_span);
    camera->fingers[i] = at;
    Vec to = between_fingers(camera, &span);
    return camera->finger_count == 2 && camera_move(camera, span / old_span, from, to, input);
}
