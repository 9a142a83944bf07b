#include "scene/scene.h"

#include "scene/art/art.h"
#include "scene/hud.h"
#include "scene/screens.h"
#include "scene/thumbnail.h"
#include "scene/wordmark.h"

#include <stdlib.h>

// The design is drawn for this many points, and grows or shrinks with the surface.
enum { DESIGN_WIDTH = 768, DESIGN_HEIGHT = 696, SMALLEST_WINDOW = 500, EDITOR_WIDTH = 1024 };
enum { SOUND_FRESH_MS = 500, DOUBLING_TURN = 200 };

struct Scene {
    Canvas canvas;
    uint32_t page;
    uint64_t next_to_hear; // a serial number
    int volume;            // of the frame before
    Target timeline;       // while the pointer holds it, its input's `step` is 1
};

Scene *scene_create(MeasureText *measure, void *context) {
    Scene *scene = allocate(1, sizeof *scene);
    scene->canvas = (Canvas){
        .measure = measure, .measure_context = context, .pointer = {-1, -1}, .focus_shown = -1};
    return scene;
}

void scene_destroy(Scene *scene) {
    if (scene)
        canvas_free_lists(&scene->canvas);
    free(scene);
}

static Sound sound_of(const View *view, const Happening *happening) {
    static const Sound sounds[] = {[HAPPENED_TURN] = SOUND_TURN,
                                   [HAPPENED_DEATH] = SOUND_DEATH,
                                   [HAPPENED_WIN] = SOUND_WIN,
                                   [HAPPENED_BEST] = SOUND_BEST};
    bool is_incident = happening->kind == HAPPENED_INCIDENT;
    if (happening->kind == HAPPENED_WIN && view->ending.ends_match)
        return SOUND_MATCH;
    if (is_incident && happening->piece == PIECE_FOOD)
        return SOUND_SLIDE;
    if (is_incident && happening->incident == INCIDENT_BROKE && art_of(happening->piece)->burst)
        return art_of(happening->piece)->burst == BURST_BLAST ? SOUND_BLAST : SOUND_SPLINTERS;
    return happening->piece ? (Sound)(SOUND_OF_PIECE + happening->piece) : sounds[happening->kind];
}

static SoundSet new_sounds(Scene *scene, const View *view, Time now) {
    // A new volume is heard as it is set.
    bool is_sampled =
        view->layout == LAYOUT_MENU && view->volume != scene->volume && view->volume > 0;
    SoundSet due = is_sampled ? SOUND_BIT(SOUND_OF_PIECE + PIECE_FOOD) : 0;
    scene->volume = view->volume;
    for (int i = 0; i < view->board.happening_count && !view->board.is_backdrop; i++) {
        const Happening *happening = &view->board.happenings[i];
        if (happening->serial < scene->next_to_hear)
            continue;
        scene->next_to_hear = happening->serial + 1;
        if (now - happening->time < MILLISECONDS(SOUND_FRESH_MS) && view->volume > 0 &&
            sound_length(sound_of(view, happening)) > 0)
            due |= SOUND_BIT(sound_of(view, happening));
    }
    return due;
}

static float point_size(Surface surface) {
    float zoom = MIN((float)surface.width / DESIGN_WIDTH, (float)surface.height / DESIGN_HEIGHT);
    // A window of any natural size has the design's own, so that its cells fit exactly.
    if (zoom > surface.scale)
        return MAX(surface.scale, lerp(surface.scale, zoom * 0.96F, 0.8F));
    // A page's own controls do not shrink, so neither does what stands beside them.
    float shrunk = MIN(surface.width, surface.height * 1.1F) / SMALLEST_WINDOW;
    return CLAMP(shrunk, surface.scale * (surface.bare ? 1 : 0.8F), surface.scale);
}

static void draw_layout(Canvas *canvas) {
    static void (*const pages[])(Canvas * canvas) = {[LAYOUT_TITLE] = draw_title_screen,
                                                     [LAYOUT_MENU] = draw_menu_screen,
                                                     [LAYOUT_MAP] = draw_map_screen,
                                                     [LAYOUT_FINALE] = draw_finale_screen};
    const View *view = canvas->view;
    if (!view_has_a_game(view)) {
        canvas->board = (Glide){0};
        (pages[view->layout] ? pages[view->layout] : draw_menu_screen)(canvas);
    } else if (view->layout == LAYOUT_BOARD) {
        draw_play_screen(canvas, room_above_hints(canvas), canvas->now);
    } else {
        draw_card_screen(canvas);
    }
}

void scene_make_room(Scene *scene, float x, float y) {
    scene->canvas.page_card = (Vec){x, y};
}

const Frame *scene_draw(Scene *scene, const View *view, Surface surface, Time now) {
    Canvas *canvas = &scene->canvas;
    if (view->page != scene->page) {
        scene->page = view->page;
        scene->volume = view->volume;
        scene->timeline.input.step = 0;
        canvas->page_opened = now;
        canvas->scroll = 0;
        canvas->focus_shown = -1;
    }
    if (canvas->surface.width != surface.width || canvas->surface.height != surface.height)
        canvas->board = (Glide){0};
    canvas_clear(canvas);
    canvas->view = view;
    canvas->look = view->look;
    canvas->surface = (Box){0, 0, surface.width, surface.height};
    canvas->bare = surface.bare;
    canvas->pt = point_size(surface);
    canvas->now = now;

    draw_box(canvas, canvas->surface, 0, view->look->page);
    (view->easel ? draw_easel_screen : draw_layout)(canvas);
    canvas->frame.sounds = new_sounds(scene, view, now);
    canvas->camera.is_on = view->easel;
    canvas->camera.is_drawing &= canvas->camera.is_on;
    return canvas_finish(canvas);
}

// The last target is the one on top.
static const Target *target_at_pointer(const Canvas *canvas) {
    for (int i = canvas->frame.target_count - 1; i >= 0; i--)
        if (box_holds(canvas->targets[i].box, canvas->pointer))
            return &canvas->targets[i];
    return NULL;
}

// A drag that began on the timeline keeps to it, wherever the pointer goes.
static bool drag_timeline(Scene *scene, PointerAction action, Input *input) {
    Target *held = &scene->timeline;
    const Target *target = target_at_pointer(&scene->canvas);
    if (action == POINTER_DOWN && target && target->input.kind == INPUT_SEEK)
        *held = *target;
    else if (!held->input.step)
        return false;
    held->input.step = action != POINTER_UP;
    if (action != POINTER_UP)
        held->input.part = timeline_part(&scene->canvas, held->box);
    *input = held->input;
    return true;
}

bool scene_point(Scene *scene, PointerAction action, float x, float y, Input *input) {
    Canvas *canvas = &scene->canvas;
    canvas->pointer = (Vec){x, y};
    if (drag_timeline(scene, action, input))
        return true;
    Camera *camera = &canvas->camera;
    if (action == POINTER_UP)
        return camera->is_drawing && camera_release(camera, input);
    if (action == POINTER_MOVE && camera->is_drawing)
        return camera_drag(camera, canvas->pointer, input);

    const Target *target = target_at_pointer(canvas);
    if (camera->is_on && !target && action != POINTER_MOVE)
        return camera_press(camera, canvas->pointer, action == POINTER_OTHER_DOWN, input);
    if (target && action == POINTER_DOWN) {
        *input = target->input;
        return true;
    }
    if (!target || action != POINTER_MOVE || target->input.kind != INPUT_CHOOSE)
        return false;
    // What is under the pointer is in sight already, and must not scroll from under it.
    canvas->focus_shown = target->input.index;
    *input = (Input){.kind = INPUT_POINT, .index = target->input.index};
    return true;
}

bool scene_touch(Scene *scene, int finger, bool is_down, float x, float y, Input *input) {
    return camera_finger(&scene->canvas.camera, finger, (Vec){x, y}, is_down, input);
}

bool scene_wheel(Scene *scene, float right, float down, bool zooms, Input *input) {
    Canvas *canvas = &scene->canvas;
    // So many points of the wheel make the board twice as large, or half.
    float turn = MIN(fabsf(down) / (DOUBLING_TURN * canvas->pt), 1);
    float factor = !zooms ? 1 : down < 0 ? 1 + turn : 1 / (1 + turn);
    Vec to = vec_along(canvas->pointer, (Vec){right, down}, zooms ? 0 : -1);
    return !canvas->camera.is_drawing &&
           camera_move(&canvas->camera, factor, canvas->pointer, to, input);
}

bool scene_is_clickable(const Scene *scene) {
    return target_at_pointer(&scene->canvas) != NULL;
}

void scene_scroll(Scene *scene, float rows) {
    scene->canvas.scroll += rows * 32 * scene->canvas.pt;
}

Point scene_natural_size(const View *view) {
    const Game *game = view->board.game;
    if (view->easel)
        return (Point){EDITOR_WIDTH, DESIGN_HEIGHT};
    if (!game || view->board.is_backdrop)
        return (Point){DESIGN_WIDTH, DESIGN_HEIGHT};
    Margins margins = margins_of(view);
    Point cells = {game->board.width + 2 * margins.border_cells,
                   game->board.height + 2 * margins.border_cells};
    Point around = {(int)(2 * margins.side), (int)(margins.top + margins.bottom)};
    // A large board opens with smaller cells, so that the window fits a laptop's screen.
    int cell = MIN(view->look->style->cell_size,
                   MIN((1280 - around.x) / cells.x, (720 - around.y) / cells.y));
    // A small one opens with larger cells, so that there is room for a result's card beside it.
    int least = view->look->style->score_place == SCORE_IN_BAR ? 640 : SMALLEST_WINDOW;
    return (Point){MAX(least, cells.x * cell + around.x), MAX(least, cells.y * cell + around.y)};
}

const Frame *scene_draw_picture(Scene *scene, const View *picture, Surface surface, Time now) {
    Canvas *canvas = &scene->canvas;
    canvas_clear(canvas);
    canvas->look = picture->look;
    canvas->pt = surface.scale;
    canvas->now = now;
    // The page rounds the corners itself.
    Box whole = {0, 0, surface.width, surface.height};
    draw_box(canvas, whole, 0,
             picture->look->style->is_soft ? picture->look->wall : picture->look->page);
    draw_picture(canvas, picture, whole, whole);
    return canvas_finish(canvas);
}

int scene_across(const Scene *scene) {
    return scene->canvas.frame.across;
}

const Frame *scene_draw_icon(Scene *scene, int side) {
    Canvas *canvas = &scene->canvas;
    canvas_clear(canvas);
    canvas->look = look_get(LOOK_CLASSIC);
    draw_icon(canvas, (Box){0, 0, side, side});
    return canvas_finish(canvas);
}
