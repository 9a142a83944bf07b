// The level editor's canvas.
#include "app/keys.h"
#include "app/screens/screens.h"
#include "app/screens/wording.h"
#include "base/memory.h"
#include "formats/level_file.h"

#include <stdlib.h>

void editor_open(App *app, const Level *level, const char *key) {
    draft_open(&app->editor.draft, level);
    free(app->editor.key);
    app->editor.key = text_copy(key);
    app->editor.opened++;
    app->editor.rescued = 0;
    free(app->editor.rescue_key);
    app->editor.rescue_key = NULL;
    app->editor.cursor =
        (Point){app->editor.draft.level.width / 2, app->editor.draft.level.height / 2};
    app->editor.tool = TOOL_WALL;
    app->editor.pen_down = app->editor.leaving = false;
    app_open(app, &editor_screen);
}

static void apply(App *app, Tool tool, bool joins_last) {
    Level level = app->editor.draft.level;
    const char *problem = level_apply(&level, tool, app->editor.cursor);
    if (problem)
        app_notify(app, "%s", problem);
    else
        draft_change(&app->editor.draft, &level, joins_last);
}

// The wall tool rubs out when it starts on a wall.
static void begin_stroke(App *app, Tool tool) {
    bool on_wall = level_has_wall(&app->editor.draft.level, app->editor.cursor);
    app->editor.stroke = tool == TOOL_WALL && on_wall ? TOOL_ERASE : tool;
    apply(app, app->editor.stroke, false);
}

static Point on_board(const App *app, Point at) {
    const Level *level = &app->editor.draft.level;
    return (Point){CLAMP(at.x, 0, level->width - 1), CLAMP(at.y, 0, level->height - 1)};
}

// Goes cell by cell, so that a quick drag leaves no gaps.
static void drag_to(App *app, Point to) {
    Point *at = &app->editor.cursor;
    bool paints = app->editor.stroke == TOOL_WALL || app->editor.stroke == TOOL_ERASE;
    while (!point_equal(*at, to)) {
        if (abs(to.x - at->x) > abs(to.y - at->y))
            at->x += to.x > at->x ? 1 : -1;
        else
            at->y += to.y > at->y ? 1 : -1;
        if (paints)
            apply(app, app->editor.stroke, true);
    }
}

static bool input(App *app, const Input *input) {
    Direction direction =
        input->kind <= INPUT_PAD ? key_direction(&app->settings, key_fold(input->key)) : DIR_NONE;
    if (direction != DIR_NONE) {
        Point to = on_board(app, point_step(app->editor.cursor, direction));
        if (app->editor.pen_down)
            drag_to(app, to);
        app->editor.cursor = to;
    } else if (input->kind == INPUT_PRESS) {
        app->editor.cursor = on_board(app, input->at);
        app->editor.pen_down = false;
        begin_stroke(app, input->erase ? TOOL_ERASE : app->editor.tool);
    } else if (input->kind == INPUT_DRAG) {
        drag_to(app, on_board(app, input->at));
    } else if (input->kind <= INPUT_PAD && key_fold(input->key) != 'b') {
        // A stroke is one tool and one step of undo.
        app->editor.pen_down = false;
    }
    return direction != DIR_NONE;
}

void editor_show(App *app, Ui *ui) {
    const Draft *draft = &app->editor.draft;
    BoardView *board = &ui->view.board;
    board->game = draft->preview;
    for (int i = 0; i < draft->preview->snake_count; i++)
        board->gaze[i] = draft->preview->snakes[i].heading;
    ui_stat(ui, STAT_OTHER, "Level",
            ui_format(ui, "%s%s", draft->level.name, draft_is_saved(draft) ? "" : " *"));

    Error problem;
    int unreachable = draft_unreachable(draft);
    if (!level_check(&draft->level, &problem))
        ui->view.status = ui_capital(ui, problem.text);
    else if (unreachable > 0)
        ui->view.status =
            ui_format(ui, "%s of floor cannot be reached", count_text(ui, unreachable, "cell"));
}

static void run(App *app, Ui *ui) {
    if (ui_key(ui, ' ', app->has_touch ? NULL : "draw") || ui_key(ui, PRESS_ENTER, NULL))
        begin_stroke(app, app->editor.tool);
    if (ui_key(ui, PRESS_BACKSPACE, NULL))
        begin_stroke(app, TOOL_ERASE);
    if (ui_key(ui, PRESS_TAB, "tool"))
        app->editor.tool = (Tool)cycled((int)app->editor.tool, 1, TOOL_COUNT);
    for (int tool = 0; tool < TOOL_COUNT; tool++)
        if (ui_key(ui, '1' + tool, NULL))
            app->editor.tool = (Tool)tool;
    const char *brush = app->editor.pen_down ? "lift" : "brush";
    if (ui_key(ui, 'b', app->has_touch ? NULL : brush)) {
        app->editor.pen_down = !app->editor.pen_down;
        if (app->editor.pen_down)
            begin_stroke(app, app->editor.tool);
    }
    if (ui_key(ui, 'u', "undo") && !draft_undo(&app->editor.draft))
        app_notify(app, "Nothing to undo");
    if (ui_key(ui, 't', "try"))
        editor_try(app);
    if (ui_key(ui, 'v', "save"))
        editor_save(app);
    if (ui_key(ui, PRESS_ESCAPE, "menu"))
        app_open(app, &editor_menu_screen);

    editor_show(app, ui);
    Point at = app->editor.cursor = on_board(app, app->editor.cursor);
    ui->view.board.cursor = board_cell(&app->editor.draft.preview->board, at);
    ui_stat(ui, STAT_OTHER, "Tool", tool_name(app->editor.tool));
    ui_stat(ui, STAT_OTHER, "At", ui_format(ui, "%d,%d", at.x, at.y));
}

const Screen editor_screen = {LAYOUT_BOARD, run, .input = input};
