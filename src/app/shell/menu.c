#include "app/shell/menu.h"

#include "app/keys.h"
#include "app/shell/grid_keys.h"
#include "app/shell/state.h"
#include "base/memory.h"
#include "engine/hash.h"

enum { PAGE_ITEMS = 10 };

static void run_shared_keys(App *app, Ui *ui) {
    if (app->depth > 1 && ui_key(ui, PRESS_ESCAPE, ui->view.easel ? NULL : tr("back")))
        app_back(app);
    // The same keys quit on every screen, so they give way to any binding.
    const Bindings *bindings = app_bindings(app);
    if (ui_key(ui, bindings_shortcut(bindings, 'q', true), NULL) ||
        ui_key(ui, bindings_shortcut(bindings, 'x', true), NULL))
        app_quit(app);
    if (ui_key(ui, app_bindings(app)->of[BIND_MUTE], NULL)) {
        app->settings.muted = !app->settings.muted;
        app_save_setting(app, "mute");
        app_notify(app, "%s", app->settings.muted ? tr("Sound off") : tr("Sound on"));
    }
}

// Returns whether the event's key, if any, was used.
static bool run_with_focus(App *app, UiEvent event, int focus) {
    Ui *ui = &app->ui;
    ui_begin(ui, top_page(app)->screen->layout, event);
    ui->view.focus = focus;
    top_page(app)->screen->run(app, ui);
    run_shared_keys(app, ui);
    return ui->event.key == 0;
}

static bool run(App *app, UiEvent event) {
    Page *page = top_page(app);
    if (event.item != NO_ITEM) {
        const char *label = app->ui.view.items[event.item].label;
        // The rows of a table have none.
        page->used = *label ? event.item : 0;
        page->used_label = hash_text(label);
    }
    return run_with_focus(app, event, page->focus);
}

static bool has_used_label(const Page *page, const View *view, int item) {
    return item < view->item_count && hash_text(view->items[item].label) == page->used_label;
}

// Using an item may have added another above it, as leaving a game adds Continue. A focus that is
// at the top stays there.
static void follow_used_item(Page *page, const View *view) {
    if (page->used == 0 || page->focus != page->used || has_used_label(page, view, page->used))
        return;
    for (int i = 0; i < view->item_count; i++)
        if (has_used_label(page, view, i))
            page->focus = page->used = i;
}

void menu_build(App *app) {
    app->built_visit = app_visit(app);
    run(app, (UiEvent){.item = NO_ITEM});
    View *view = &app->ui.view;
    follow_used_item(top_page(app), view);
    int focus = ui_focusable(&app->ui, MIN(top_page(app)->focus, view->item_count - 1), 1);
    // A picture is live, and shows its key, only if it knew that it had the focus.
    if (focus != NO_ITEM && focus != view->focus && view->items[focus].picture.view)
        run_with_focus(app, (UiEvent){.item = NO_ITEM}, focus);
    view->focus = focus;
    view->typing = view->focus != NO_ITEM && view->items[view->focus].kind == ITEM_FIELD;
}

static void navigate(App *app, int focus, Key key, int across) {
    const Ui *ui = &app->ui;
    int last = ui->view.item_count - 1;
    Direction direction = key == PRESS_TAB ? DIR_DOWN : key_direction(app_bindings(app), key);
    if (key == PRESS_ENTER || key == ' ')
        run(app, (UiEvent){.item = focus});
    else if (key != PRESS_TAB && direction != DIR_NONE &&
             grid_of(&ui->view, focus, across).across > 1)
        top_page(app)->focus = grid_neighbour(ui, focus, direction, across);
    else if (direction == DIR_LEFT || direction == DIR_RIGHT)
        run(app, (UiEvent){.item = focus, .step = direction == DIR_LEFT ? -1 : 1});
    else if (direction == DIR_UP)
        top_page(app)->focus = ui_focusable(ui, cycled(focus, -1, last + 1), -1);
    else if (direction == DIR_DOWN)
        top_page(app)->focus = ui_focusable(ui, cycled(focus, 1, last + 1), 1);
    else if (key == PRESS_PAGE_UP || key == PRESS_HOME)
        top_page(app)->focus =
            ui_focusable(ui, key == PRESS_HOME ? 0 : MAX(focus - PAGE_ITEMS, 0), 1);
    else if (key == PRESS_PAGE_DOWN || key == PRESS_END)
        top_page(app)->focus =
            ui_focusable(ui, key == PRESS_END ? last : MIN(focus + PAGE_ITEMS, last), -1);
}

static void press(App *app, Key key, int across) {
    const View *view = &app->ui.view;
    int focus = view->focus;
    Key meant = bindings_read(app_bindings(app), key);
    if (view->typing && (key_is_printable(key) || key == PRESS_BACKSPACE || key == PRESS_CLEAR ||
                         key == PRESS_ENTER))
        run(app, (UiEvent){.item = focus, .key = key});
    else if (!run(app, (UiEvent){.item = NO_ITEM, .key = meant}) && focus != NO_ITEM)
        navigate(app, focus, meant, across);
}

void menu_input(App *app, const Input *input) {
    menu_build(app);
    const View *view = &app->ui.view;
    top_page(app)->focus = MAX(view->focus, 0);
    if (input->kind == INPUT_KEY || input->kind == INPUT_PAD) {
        // A controller's Start button pauses whatever key is bound to that.
        bool start = input->kind == INPUT_PAD && input->key == 'p';
        if (!start || !view->typing)
            press(app, start ? app_bindings(app)->of[BIND_PAUSE] : input->key, input->across);
        return;
    }
    int index = input->index;
    if (input->kind == INPUT_SWIPE || index < 0 || index >= view->item_count ||
        !view->items[index].focusable)
        return;
    top_page(app)->focus = index;
    if (input->kind == INPUT_CHOOSE)
        run(app, (UiEvent){.item = index, .step = input->step});
    else if (input->kind == INPUT_TEXT && view->items[index].kind == ITEM_FIELD)
        run(app, (UiEvent){.item = index, .text = input->text});
}
