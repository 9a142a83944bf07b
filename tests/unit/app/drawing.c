#include "drawing.h"

#include "formats/level_file.h"

#include <stdlib.h>
#include <string.h>

Rig *open_editor_on(const char *text) {
    Rig *rig = rig_create();
    AppOptions options = rig_options(rig, NULL);
    options.opening = OPEN_EDITOR;
    options.rules.has_level = text != NULL;
    Error error;
    assert_true(!text || level_read(&options.rules.level, text, strlen(text), "Yard", &error));
    rig_start(rig, options);
    return rig;
}

const PaletteButton *button_named(Rig *rig, const char *label) {
    const Easel *easel = view(rig)->easel;
    assert_non_null(easel);
    for (int i = 0; i < easel->button_count; i++)
        if (strcmp(easel->buttons[i].label, label) == 0)
            return &easel->buttons[i];
    return NULL;
}

void use(Rig *rig, const char *label) {
    const PaletteButton *button = button_named(rig, label);
    assert_non_null(button);
    send(rig, (Input){.kind = INPUT_CHOOSE, .index = (int)(button - view(rig)->easel->buttons)});
}

void drag(Rig *rig, int x, int y, int to_x, int to_y) {
    send(rig, (Input){.kind = INPUT_PRESS, .at = {x, y}});
    send(rig, (Input){.kind = INPUT_DRAG, .at = {to_x, to_y}});
    send(rig, (Input){.kind = INPUT_RELEASE});
}

void tap(Rig *rig, int x, int y) {
    drag(rig, x, y, x, y);
}

const Level *drawn(Rig *rig) {
    return &game(rig)->rules.level;
}

void check_drawing(Rig *rig, const char *expected) {
    char *text = level_write(drawn(rig));
    const char *warps = strstr(text, "warp:");
    assert_string_equal(warps ? warps : strstr(text, "\n\n") + 2, expected);
    free(text);
}
