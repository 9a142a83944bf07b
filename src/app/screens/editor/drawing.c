// The level editor's canvas.
#include "app/keys.h"
#include "app/screens/editor/editor.h"
#include "app/screens/editor/sketch.h"
#include "app/screens/editor/workbench.h"
#include "base/memory.h"
#include "formats/campaign.h"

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
    Level copy;
    // A stage's medals and hint may be the campaign's, and a copy that is changed is no stage.
    if (level && !key) {
        copy = *level;
        copy.medals = level_medal_times(level);
        text_clean(copy.hint, sizeof copy.hint, level_hint(level));
    }
    draft_open(&editor->draft, level && !key ? &copy : level);
    free(editor->key);
    editor->key = text_copy(key);
    editor->opened++;
    editor->note[0] = '\0';
    editor->kept_changes = editor->draft.changes;
    editor->keep_at = 0;
    editor->cursor = (Point){editor->draft.level.width / 2, editor->draft.level.height / 2};
    editor->kit = (Kit){.tool = TOOL_WALL};
    editor->zoom = 1;
    editor->remark = NULL;
    editor->tried_ms = 0;
    editor->stroke.is_down = editor->is_trying = editor->is_saving = editor->leaving = false;
    app_open(app, &editor_screen);
}

// At the closest, this many cells are in sight along the longer side.
enum { CLOSEST_CELLS = 6 };

float editor_max_zoom(const Editor *editor) {
    const Level *level = &editor->draft.level;
    return MAX(2, (float)MAX(level->width, level->height) / CLOSEST_CELLS);
}

static Point on_board(const Editor *editor, Point at) {
    const Level *level = &editor->draft.level;
    return (Point){CLAMP(at.x, 0, level->width - 1), CLAMP(at.y, 0, level->height - 1)};
}

// The other button, and Backspace, erase with the pen whatever the palette is set to.
static void put_down(Editor *editor, bool erases) {
    Kit kit =
        erases ? (Kit){TOOL_ERASE, .mirror = tool_paints(editor->kit.tool) ? editor->kit.mirror : 0}
               : editor->kit;
    editor->remark = stroke_begin(&editor->stroke, &editor->draft, kit, editor->cursor);
}

static void move_to(Editor *editor, Point to) {
    editor->cursor = on_board(editor, to);
    editor->remark = stroke_move(&editor->stroke, &editor->draft, editor->cursor);
}

static void lift(Editor *editor) {
    if (editor->stroke.is_down && editor->stroke.kit.adds_start)
        editor->kit.adds_start = false;
    stroke_end(&editor->stroke, &editor->draft);
}

static bool has_two_ends(const Kit *kit) {
    return tool_paints(kit->tool) &&
           (kit->figure == FIGURE_LINE || kit->figure == FIGURE_RECTANGLE);
}

static bool take_key(App *app, const Input *input) {
    Editor *editor = editor_of(app);
    Direction direction =
        key_direction(app_bindings(app), bindings_read(app_bindings(app), input->key));
    editor->remark = NULL;
    if (input->kind == INPUT_PAD && input->key == 'p') {
        lift(editor);
        app_open(app, &editor_tools_screen);
        return true;
    }
    editor->has_pressed_a_key |= direction != DIR_NONE;
    if (direction != DIR_NONE)
        move_to(editor, point_step(editor->cursor, direction));
    return direction != DIR_NONE;
}

static bool input(App *app, const Input *input) {
    Editor *editor = editor_of(app);
    // News stands where the advice does, so it goes as soon as the player goes on.
    if (input->kind <= INPUT_PRESS && input->kind != INPUT_POINT)
        app_notify(app, "%s", "");
    switch (input->kind) {
    case INPUT_KEY:
    case INPUT_PAD:
        return take_key(app, input);
    case INPUT_CHOOSE:
        editor->remark = NULL;
        palette_click(app, input->index);
        return true;
    case INPUT_PRESS:
        lift(editor);
        editor->has_pressed_a_key = false;
        editor->cursor = on_board(editor, input->at);
        put_down(editor, input->erase);
        return true;
    case INPUT_DRAG:
        if (editor->stroke.is_down && !point_equal(editor->cursor, on_board(editor, input->at)))
            move_to(editor, input->at);
        return true;
    case INPUT_RELEASE:
        lift(editor);
        return true;
    case INPUT_BACK:
        lift(editor);
        editor_ask_to_leave(app, false);
        return true;
    case INPUT_ZOOM:
        // The first finger of a pinch was not meant to draw.
        stroke_cancel(&editor->stroke, &editor->draft);
        editor->remark = NULL;
        editor->zoom = CLAMP(input->zoom, 1, editor_max_zoom(editor));
        return true;
    default:
        return false;
    }
}

static const char *problem_text(Ui *ui, const Problem *problem) {
    if (*problem->error.text)
        return ui_capital(ui, problem->error.text);
    if (!problem->unreachable)
        return "";
    return ui_format(ui,
                     tr_count("%d cell of floor cannot be reached",
                              "%d cells of floor cannot be reached", problem->unreachable),
                     problem->unreachable);
}

void editor_show(App *app, Ui *ui) {
    const Draft *draft = &editor_of(app)->draft;
    BoardView *board = &ui->view.board;
    board->game = draft->preview;
    for (int i = 0; i < draft->preview->snake_count; i++) {
        board->gaze[i] = draft->preview->snakes[i].heading;
        if (i > 0 && i <= draft->level.rival_count)
            board->seats[i] = draft->level.rivals[i - 1];
    }
    ui->view.status = problem_text(ui, &draft->problem);
}

static void run_keys(App *app, Ui *ui) {
    Editor *editor = editor_of(app);
    bool has_keys = !app_has_touch(app), was_down = editor->stroke.is_down;
    if (ui_key(ui, ' ', has_keys ? tr("draw") : NULL) || ui_key(ui, PRESS_ENTER, NULL)) {
        if (!was_down)
            put_down(editor, false);
        if (was_down || !has_two_ends(&editor->kit))
            lift(editor);
    }
    if (ui_key(ui, app_shortcut(app, 'b'), has_keys ? tr("hold or let go") : NULL)) {
        lift(editor);
        if (!was_down)
            put_down(editor, false);
    }
    if (ui_key(ui, PRESS_BACKSPACE, NULL)) {
        lift(editor);
        put_down(editor, true);
        lift(editor);
    }
    if (was_down && ui_key(ui, PRESS_ESCAPE, NULL))
        stroke_cancel(&editor->stroke, &editor->draft);
    if (ui_key(ui, '+', NULL) || ui_key(ui, '=', NULL))
        editor->zoom *= 2;
    if (ui_key(ui, '-', NULL))
        editor->zoom /= 2;
}

static const char *status_text(App *app, Ui *ui) {
    const Editor *editor = editor_of(app);
    const Stroke *stroke = &editor->stroke;
    if (editor->remark)
        return editor->remark;
    if (stroke->is_down && has_two_ends(&stroke->kit))
        return ui_format(ui, tr("%d by %d cells"), abs(stroke->to.x - stroke->from.x) + 1,
                         abs(stroke->to.y - stroke->from.y) + 1);
    const Warp *warp =
        editor->kit.tool == TOOL_WARP ? sketch_waiting_warp(&editor->draft.level) : NULL;
    if (warp)
        return ui_format(ui,
                         warp->kind == WARP_TWO_WAY
                             ? tr("Now place the other end of warp %c.")
                             : tr("Now pick the cell that warp %c leads to."),
                         warp->letter);
    return *ui->view.status ? ui->view.status : palette_advice(app);
}

static void run(App *app, Ui *ui) {
    Editor *editor = editor_of(app);
    run_keys(app, ui);
    palette_run(app, ui);
    if (ui_key(ui, app_shortcut(app, '?'), app_has_touch(app) ? NULL : tr("help"))) {
        lift(editor);
        editor_keep_draft(app);
        app_open(app, &editor_help_screen);
    }

    const Draft *draft = &editor->draft;
    Easel *easel = &editor->easel;
    Point at = editor->cursor = on_board(editor, editor->cursor);
    editor_show(app, ui);
    const char *status = status_text(app, ui);
    easel->has_error = *draft->problem.error.text && status == ui->view.status;
    easel->fault = draft->problem.at;
    easel->name = ui_format(ui, "%s%s", draft->level.name, draft_is_saved(draft) ? "" : " *");
    easel->place = ui_format(ui, tr("At %d,%d"), at.x, at.y);
    easel->mirror = tool_paints(editor->kit.tool) ? editor->kit.mirror : 0;
    easel->max_zoom = editor_max_zoom(editor);
    easel->zoom = editor->zoom = CLAMP(editor->zoom, 1, easel->max_zoom);
    easel->shows_keys = !app_has_touch(app) || editor->has_pressed_a_key;
    easel->is_drawing = editor->stroke.is_down;
    ui->view.status = status;
    ui->view.easel = easel;
    ui->view.board.cursor = board_cell(&draft->preview->board, at);
}

// The time of a try that was won is a guide to the medals.
static void enter(App *app) {
    Editor *editor = editor_of(app);
    const Game *game = session_live(app)->round.game;
    if (editor->is_trying && game &&
        (game->status == STATUS_WON || (game->status == STATUS_OVER && game->winner == 0)))
        editor->tried_ms = game->time_ms;
    editor->is_trying = false;
}

static bool delays_quitting(App *app) {
    lift(editor_of(app));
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
                              .enter = enter,
                              .advance = editor_advance,
                              .delays_quitting = delays_quitting,
                              .keep = keep};
