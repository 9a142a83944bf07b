#include "fixture.h"

#include "base/text.h"

#include <string.h>

static float measure(void *context, const char *text, Font font, float size) {
    (void)context, (void)font;
    float width = 0;
    for (int32_t code; (code = utf8_next(&text)) != 0; width += size * 0.55F)
        assert_int_not_equal(code, UTF8_BROKEN);
    return width;
}

Scene *new_scene(void) {
    return scene_create(measure, NULL);
}

View view_of(const Game *game, LookId look) {
    View view = {
        .layout = game ? LAYOUT_BOARD : LAYOUT_MENU,
        .look = look_get(look),
        .volume = 50,
        .title = "",
        .subtitle = "",
        .focus = -1,
        .board = {.game = game,
                  .progress = 1,
                  .names = {"", "", "", ""},
                  .cursor = CELL_NONE,
                  .timeline = -1},
        .score_line = "Score: 0",
        .status = "",
        .notice = "",
    };
    for (int i = 0; game && i < game->snake_count; i++)
        view.board.gaze[i] = game->snakes[i].heading;
    return view;
}

ViewItem item_of(ItemKind kind, const char *label) {
    bool inert = kind == ITEM_TEXT || kind == ITEM_HEADING || kind == ITEM_CHART;
    return (ViewItem){.kind = kind, .label = label, .value = "", .help = "", .focusable = !inert};
}

const Shape *find_text(const Frame *frame, const char *part) {
    for (const Shape *shape = frame->shapes; shape < frame->shapes + frame->shape_count; shape++)
        if (shape->kind == SHAPE_TEXT && strstr(frame->text + shape->text.offset, part))
            return shape;
    return NULL;
}

uint64_t fingerprint(const Frame *frame, bool with_colours) {
    uint64_t hash = 0;
    for (int i = 0; i < frame->shape_count; i++) {
        Shape shape = frame->shapes[i];
        shape.colour = with_colours ? shape.colour : 0;
        for (size_t j = 0; j < sizeof shape; j++)
            hash = hash * 1099511628211U + ((const uint8_t *)&shape)[j];
        for (int j = 0; shape.kind == SHAPE_TEXT && j < shape.text.length; j++)
            hash = hash * 1099511628211U + (uint8_t)frame->text[shape.text.offset + j];
    }
    return hash;
}
