// Prints the screens of the sweep for fit.test.js, as JSON lines: first the devices, and then each
// view with the frame that the scene makes of it on each device that is to show it.
#include "fit/devices.h"
#include "fit/frames.h"

#include "web/describe.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void print_sample(const Sample *sample, void *scene) {
    const View *view = sample->view;
    // A page takes long to lay out, so only the longest words are tried at the roomy sizes.
    Sample chosen = *sample;
    chosen.is_for_all_sizes &= strcmp(sample->language, "longer") == 0;
    if (sample->platform == ON_DESKTOP)
        return;
    Text json = {0};
    printf("{\"language\":\"%s\",\"look\":\"%s\",\"view\":%s,\"frames\":{", sample->language,
           view->look->name, describe_view(&json, view));
    const char *comma = "";
    for (int i = 0; i < COUNT_OF(devices); i++) {
        if (!device_shows(&devices[i], &chosen))
            continue;
        // Only on these does the scene say where the page's controls go.
        const Frame *frame = &(Frame){0};
        Point size = view->layout == LAYOUT_TITLE ? devices[i].page : devices[i].canvas;
        if (view->layout == LAYOUT_TITLE || view->layout == LAYOUT_FINALE)
            frame = scene_draw(scene, view, (Surface){size.x, size.y, 1, true}, 0);
        printf("%s\"%d\":%s", comma, i, describe_frame(&json, frame));
        comma = ",";
    }
    puts("}}");
    free(json.chars);
}

int main(void) {
    for (const Device *it = devices; it < devices + COUNT_OF(devices); it++)
        printf("%c{\"touch\":%d,\"page\":[%d,%d],\"canvas\":[%d,%d],\"least\":[%d,%d],"
               "\"withCard\":[%d,%d]}",
               it == devices ? '[' : ',', it->platform == ON_PHONE, it->page.x, it->page.y,
               it->canvas.x, it->canvas.y, it->least.x, it->least.y, it->with_card.x,
               it->with_card.y);
    puts("]");
    Scene *scene = measuring_scene();
    walk_screens(print_sample, scene);
    scene_destroy(scene);
    return EXIT_SUCCESS;
}
