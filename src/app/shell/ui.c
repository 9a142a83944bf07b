#include "app/shell/ui.h"

#include "app/keys.h"
#include "base/memory.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

static void free_strings(Ui *ui) {
    while (ui->string_count > 0)
        free(ui->strings[--ui->string_count]);
}

void ui_release(Ui *ui) {
    free_strings(ui);
    free((void *)ui->strings);
    free(ui->items);
}

void ui_begin(Ui *ui, Layout layout, UiEvent event) {
    ui->event = event;
    free_strings(ui);
    ui->view = (View){
        .layout = layout,
        .title = "",
        .subtitle = "",
        .items = ui->items,
        .chart = ui->chart,
        .board = {.progress = 1, .names = {"", "", "", ""}, .cursor = CELL_NONE, .timeline = -1},
        .score_line = "",
        .status = "",
        .notice = "",
    };
}

// Takes a string from the heap.
static const char *keep(Ui *ui, char *text) {
    text_clean(text, strlen(text) + 1, text);
    ui->strings =
        reserve((void *)ui->strings, &ui->string_capacity, ui->string_count + 1, sizeof text);
    return ui->strings[ui->string_count++] = text;
}

const char *ui_format(Ui *ui, const char *format, ...) {
    Text text = {0};
    va_list arguments;
    va_start(arguments, format);
    text_add_list(&text, format, arguments);
    va_end(arguments);
    return keep(ui, text.chars);
}

const char *ui_capital(Ui *ui, const char *text) {
    const char *rest = text;
    int32_t code = utf8_next(&rest);
    char first[5];
    utf8_put(first, code == UTF8_BROKEN ? '?' : letter_upper(code));
    return ui_format(ui, "%s%s", first, rest);
}

const char *ui_key_name(Ui *ui, Key key) {
    return keep(ui, key_name(key));
}

void ui_title(Ui *ui, const char *title, const char *subtitle) {
    ui->view.title = title;
    ui->view.subtitle = subtitle;
}

void ui_stat(Ui *ui, StatKind kind, const char *label, const char *value) {
    assert(ui->view.stat_count < MAX_STATS);
    ui->view.stats[ui->view.stat_count++] = (Stat){kind, label, value, MEDAL_NONE};
}

static ViewItem *add(Ui *ui, ItemKind kind, const char *label, const char *value,
                     const char *help) {
    ui->view.items = ui->items =
        reserve(ui->items, &ui->item_capacity, (size_t)ui->view.item_count + 1, sizeof(ViewItem));
    ViewItem *item = &ui->items[ui->view.item_count++];
    bool inert = kind == ITEM_TEXT || kind == ITEM_HEADING || kind == ITEM_CHART;
    *item =
        (ViewItem){.kind = kind, .label = label, .value = value, .help = help, .focusable = !inert};
    return item;
}

static bool was_used(const Ui *ui, const ViewItem *item) {
    return ui->event.item == item - ui->items;
}

bool ui_button(Ui *ui, const char *label, const char *note, const char *help) {
    return was_used(ui, add(ui, ITEM_BUTTON, label, note, help)) && ui->event.step == 0;
}

int ui_choice(Ui *ui, const char *label, const char *value, const char *help) {
    if (!was_used(ui, add(ui, ITEM_CHOICE, label, value, help)))
        return 0;
    return ui->event.step < 0 ? -1 : 1;
}

bool ui_toggle(Ui *ui, const char *label, bool *on, const char *help) {
    ViewItem *item = add(ui, ITEM_TOGGLE, label, "", help);
    bool is_flipped = was_used(ui, item) && ui->event.step != STEP_ACTION;
    *on = item->on = *on != is_flipped;
    return is_flipped;
}

static void type_key(char *text, size_t size, Key key) {
    size_t length = strlen(text);
    char bytes[5];
    if (key == PRESS_BACKSPACE) {
        while (length > 0 && (text[--length] & 0xc0) == 0x80)
            continue;
        text[length] = '\0';
    } else if (key == PRESS_CLEAR) {
        text[0] = '\0';
    } else if (key_is_printable(key) && length + (size_t)utf8_put(bytes, key) < size) {
        memcpy(text + length, bytes, strlen(bytes) + 1);
    }
}

bool ui_field(Ui *ui, const char *label, char *text, size_t size) {
    if (!was_used(ui, add(ui, ITEM_FIELD, label, text, "")))
        return false;
    Key key = ui->event.key;
    ui->event.key = 0;
    if (ui->event.text)
        text_clean(text, size, ui->event.text);
    else
        type_key(text, size, key);
    return key == PRESS_ENTER;
}

void ui_text(Ui *ui, const char *paragraph) {
    add(ui, ITEM_TEXT, paragraph, "", "");
}

void ui_heading(Ui *ui, const char *label) {
    add(ui, ITEM_HEADING, label, "", "");
}

static ViewItem *add_cells(Ui *ui, ItemKind kind, const char *const cells[]) {
    ViewItem *item = add(ui, kind, "", "", "");
    for (; item->cell_count < MAX_COLUMNS && cells[item->cell_count]; item->cell_count++)
        item->cells[item->cell_count] = cells[item->cell_count];
    return item;
}

void ui_columns(Ui *ui, const char *const cells[]) {
    add_cells(ui, ITEM_HEADING, cells);
}

bool ui_row(Ui *ui, bool marked, const char *const cells[]) {
    ViewItem *item = add_cells(ui, ITEM_ROW, cells);
    item->on = marked;
    return was_used(ui, item) && ui->event.step == 0;
}

void ui_chart(Ui *ui, const char *label, const int *values, int count) {
    add(ui, ITEM_CHART, label, "", "");
    ui->view.chart_length = count;
    memcpy(ui->chart, values, (size_t)count * sizeof *values);
}

bool ui_day(Ui *ui, const char *label, const char *name, const char *help, bool is_open) {
    ViewItem *item = add(ui, ITEM_DAY, label, name, help);
    item->focusable = is_open;
    return was_used(ui, item) && ui->event.step == 0;
}

bool ui_action(Ui *ui, Key key, const char *label) {
    ui_last(ui)->action = ui_capital(ui, label);
    if (was_used(ui, ui_last(ui)) && ui->event.step == STEP_ACTION)
        return true;
    if (!ui_is_focused(ui))
        return false;
    // Only advice: on its way to the footer, a pointer would cross other items.
    ui_advice(ui, ui_key_name(ui, key), label);
    return ui_key(ui, key, NULL);
}

bool ui_is_focused(const Ui *ui) {
    return ui->view.focus == ui->view.item_count - 1;
}

static void add_hint(Ui *ui, Hint hint) {
    for (int i = 0; i < ui->view.hint_count; i++)
        if (hint.key && ui->view.hints[i].key == hint.key)
            return;
    assert(ui->view.hint_count < MAX_HINTS);
    ui->view.hints[ui->view.hint_count++] = hint;
}

bool ui_key(Ui *ui, Key key, const char *label) {
    if (label)
        add_hint(ui, (Hint){key, ui_key_name(ui, key), label});
    if (ui->event.key != key || ui->event.item != NO_ITEM)
        return false;
    ui->event.key = 0;
    return true;
}

void ui_advice(Ui *ui, const char *keys, const char *label) {
    add_hint(ui, (Hint){0, keys, label});
}

int ui_focusable(const Ui *ui, int from, int step) {
    int count = ui->view.item_count;
    for (int i = 0; i < count; i++) {
        int index = cycled(from, i * step, count);
        if (ui->items[index].focusable)
            return index;
    }
    return NO_ITEM;
}

int stepped(int value, int step, int low, int high, int fine) {
    if (step == 0)
        return value;
    int from = step < 0 ? value - 1 : value;
    int stride = from < 40 * fine ? fine : from < 100 * fine ? 4 * fine : 20 * fine;
    return CLAMP((from / stride + (step > 0)) * stride, low, high);
}
