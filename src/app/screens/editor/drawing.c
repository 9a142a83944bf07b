// The level editor's canvas.
#include "app/keys.h"
#include "app/screens/editor/editor.h"
#include "app/screens/editor/workbench.h"
#include "app/screens/wording.h"
#include "base/memory.h"
#include "formats/level_file.h"

#include <stdlib.h>

static void release(void *state) {
    Editor *editor = state;
    draft_release(&editor->draft);
    free(editor->key);
}

Editor *editor_of(App *app) {
    static const Module module = {sizeof(Editor), release};
    return app_state(app, &module);
}

void editor_open(App *app, const Level *level, const char *key) {
    Editor *editor = editor_of(app);
    draft_open(&editor->draft, level);
    free(editor->key);
    editor->key = text_copy(key);
    editor->opened++;
    editor->note[0] = '\0';
    editor->kept_changes = editor->draft.changes;
    editor->keep_at = 0;
    editor->cursor = (Point){editor->draft.level.width / 2, editor->draft.level.height / 2};
    editor->tool = TOOL_WALL;
    editor->pen_down = editor->is_saving = editor->leaving = false;
    app_open(app, &editor_screen);
}

static void apply(App *app, Tool tool, bool joins_last) {
    Editor *editor = editor_of(app);
    Level level = editor->draft.level;
    const char *problem = level_apply(&level, tool, editor->cursor);
    if (problem)
        app_notify(app, "%s", problem);
    else
        draft_change(&editor->draft, &level, joins_last);
}

// The wall tool rubs out when it starts on a wall.
static void begin_stroke(App *app, Tool tool) {
    Editor *editor = editor_of(app);
    bool on_wall = level_has_wall(&editor->draft.level, editor->cursor);
    editor->stroke = tool == TOOL_WALL && on_wall ? TOOL_ERASE : tool;
    apply(app, editor->stroke, false);
}

static Point on_board(App *app, Point at) {
    const Level *level = &editor_of(app)->draft.level;
    return (Point){CLAMP(at.x, 0, level->width - 1), CLAMP(at.y, 0, level->height - 1)};
}

// Goes cell by cell, so that a quick drag leaves no gaps.
static void drag_to(App *app, Point to) {
    Editor *editor = editor_of(app);
    Point *at = &editor->cursor;
    bool paints = editor->stroke == TOOL_WALL || editor->stroke == TOOL_ERASE;
    while (!point_equal(*at, to)) {
        if (abs(to.x - at->x) > abs(to.y - at->y))
            at->x += to.x > at->x ? 1 : -1;
        else
            at->y += to.y > at->y ? 1 : -1;
        if (paints)
            apply(app, editor->stroke, true);
    }
}

static bool input(App *app, const Input *input) {
    Editor *editor = editor_of(app);
    Key key = bindings_read(app_bindings(app), input->key);
    Direction direction =
        input->kind <= INPUT_PAD ? key_direction(app_bindings(app), key) : DIR_NONE;
    if (direction != DIR_NONE) {
        Point to = on_board(app, point_step(editor->cursor, direction));
        if (editor->pen_down)
            drag_to(app, to);
        editor->cursor = to;
    } else if (input->kind == INPUT_PRESS) {
        editor->cursor = on_board(app, input->at);
        editor->pen_down = false;
        begin_stroke(app, input->erase ? TOOL_ERASE : editor->tool);
    } else if (input->kind == INPUT_DRAG) {
        drag_to(app, on_board(app, input->at));
    } else if (input->kind <= INPUT_PAD && key != app_shortcut(app, 'b')) {
        // A stroke is one tool and one step of undo.
        editor->pen_down = false;
    }
    return direction != DIR_NONE;
}

void editor_show(App *app, Ui *ui) {
    const Draft *draft = &editor_of(app)->draft;
    BoardView *board = &ui->view.board;
    board->game = draft->preview;
    for (int i = 0; i < draft->preview->snake_count; i++)
        board->gaze[i] = draft->preview->snakes[i].heading;
    ui_stat(ui, STAT_OTHER, tr("Level"),
            ui_format(ui, "%s%s", draft->level.name, draft_is_saved(draft) ? "" : " *"));

    Error problem;
    int unreachable = draft_unreachable(draft);
    if (!level_check(&draft->level, &problem))
        ui->view.status = ui_capital(ui, problem.text);
    else if (unreachable > 0)
        ui->view.status = ui_format(ui,
                                    tr_count("%d cell of floor cannot be reached",
                                             "%d cells of floor cannot be reached", unreachable),
                                    unreachable);
}

static void run(App *app, Ui *ui) {
    Editor *editor = editor_of(app);
    if (ui_key(ui, ' ', app_has_touch(app) ? NULL : tr("draw")) || ui_key(ui, PRESS_ENTER, NULL))
        begin_stroke(app, editor->tool);
    if (ui_key(ui, PRESS_BACKSPACE, NULL))
        begin_stroke(app, TOOL_ERASE);
    if (ui_key(ui, PRESS_TAB, tr("tool")))
        editor->tool = (Tool)cycled((int)editor->tool, 1, TOOL_COUNT);
    for (int tool = 0; tool < TOOL_COUNT; tool++)
        if (ui_key(ui, app_shortcut(app, '1' + tool), NULL))
            editor->tool = (Tool)tool;
    const char *brush = editor->pen_down ? tr("lift") : tr("brush");
    if (ui_key(ui, app_shortcut(app, 'b'), app_has_touch(app) ? NULL : brush)) {
        editor->pen_down = !editor->pen_down;
        if (editor->pen_down)
            begin_stroke(app, editor->tool);
    }
    if (ui_key(ui, app_shortcut(app, 'u'), tr("undo")) && !draft_undo(&editor->draft))
        app_notify(app, tr("Nothing to undo"));
    if (ui_key(ui, app_shortcut(app, 't'), tr("try")))
        editor_try(app);
    if (ui_key(ui, app_shortcut(app, 'v'), tr("save")))
        editor_save(app);
    if (ui_key(ui, PRESS_ESCAPE, tr("menu")))
        app_open(app, &editor_menu_screen);

    editor_show(app, ui);
    Point at = editor->cursor = on_board(app, editor->cursor);
    ui->view.board.cursor = board_cell(&editor->draft.preview->board, at);
    ui_stat(ui, STAT_OTHER, tr("Tool"), tool_label(editor->tool));
    ui_stat(ui, STAT_OTHER, tr("At"), ui_format(ui, "%d,%d", at.x, at.y));
}

static bool delays_quitting(App *app) {
    bool is_unsaved = !draft_is_saved(&editor_of(app)->draft);
    if (is_unsaved)
        editor_ask_to_leave(app, true);
    return is_unsaved;
}

static void keep(App *app, bool is_ending) {
    (void)is_ending;
    editor_keep_draft(app);
}

const Screen editor_screen = {LAYOUT_BOARD,
                              run,
                              .input = input,
                              .advance = editor_advance,
                              .delays_quitting = delays_quitting,
                              .keep = keep};
