// Every screen, in every look and language, at every size. With SNAKE_FIT_PICTURES=FOLDER, each
// fault of the scene leaves a picture there.
#include "devices.h"
#include "frames.h"

#include "sheets.h"

#include "unit.h"

#include <stdio.h>
#include <stdlib.h>

// The first two are the tight ones.
static const Point terminals[] = {{36, 24}, {80, 24}, {200, 55}};

typedef struct {
    Scene *scene;
    const char *language;
    int checks, faults;
} Sweep;

static void sweep_scene(Sweep *sweep, const View *view, Surface surface, Point card) {
    Reading reading = {0};
    check_scene(&reading, sweep->scene, view, surface, card);
    sweep->checks++;
    if (reading.faults.length) {
        char where[200];
        snprintf(where, sizeof where, "%s, on a %s of %dx%d", sweep->language,
                 surface.bare ? "canvas" : "window", surface.width, surface.height);
        bool is_new = report_faults(view, where, reading.faults.chars, NULL, &sweep->faults);
        const char *folder = getenv("SNAKE_FIT_PICTURES");
        if (is_new && folder &&
            snprintf(where, sizeof where, "%s/%d.bmp", folder, sweep->faults) > 0)
            save_picture(sweep->scene, view, surface, where);
    }
    reading_release(&reading);
}

static void sweep_sheet(Sweep *sweep, const View *view, Point size) {
    Reading reading = {0};
    char *picture = check_sheet(&reading, view, size), where[60];
    snprintf(where, sizeof where, "%s, in a terminal of %dx%d", sweep->language, size.x, size.y);
    sweep->checks++;
    if (reading.faults.length)
        report_faults(view, where, reading.faults.chars, picture, &sweep->faults);
    free(picture);
    reading_release(&reading);
}

static void sweep_canvas(Sweep *sweep, const View *view, const Device *device) {
    bool has_card = view_has_a_game(view) && view->layout != LAYOUT_BOARD;
    bool is_whole = view->layout == LAYOUT_TITLE || (has_card && device->platform == ON_PHONE);
    Point size = is_whole ? device->page : device->canvas, card = {0};
    if (has_card)
        card = size.x > size.y ? (Point){device->with_card.x, 0} : (Point){0, device->with_card.y};
    sweep_scene(sweep, view, (Surface){size.x, size.y, 1, true}, card);
    if (view->layout == LAYOUT_BOARD && device->platform == ON_PHONE && !view->easel)
        sweep_scene(sweep, view, (Surface){device->least.x, device->least.y, 1, true}, card);
}

static void sweep_sample(const Sample *sample, void *context) {
    Sweep *sweep = context;
    const View *view = sample->view;
    sweep->language = sample->language;
    for (const Device *device = devices; device < devices + COUNT_OF(devices); device++) {
        if (device_shows(device, sample) && device->platform == ON_DESKTOP)
            sweep_scene(sweep, view, (Surface){device->page.x, device->page.y, 1, false},
                        (Point){0});
        else if (device_shows(device, sample) && view->layout != LAYOUT_MENU)
            sweep_canvas(sweep, view, device);
    }
    int count = sample->is_for_all_sizes ? COUNT_OF(terminals) : 2;
    for (int i = 0; sample->platform == ON_DESKTOP && i < count; i++)
        sweep_sheet(sweep, view, terminals[i]);
}

TEST(every_screen_fits_everywhere) {
    Sweep sweep = {.scene = measuring_scene()};
    walk_screens(sweep_sample, &sweep);
    scene_destroy(sweep.scene);
    print_message("%d pictures were checked\n", sweep.checks);
    assert_int_equal(sweep.faults, 0);
}

RUN_TESTS(CASE(every_screen_fits_everywhere))
