#include "terminal/easel.h"

#include "base/memory.h"
#include "terminal/hud.h"

#include <stdlib.h>

// The bits of a mouse report's first number. Both low bits together are a release.
enum { RIGHT_BUTTON = 2, RELEASED = 3, MOVED = 32, WHEEL = 64 };

enum { PICTURE_COLUMNS = 2 };

static Stamp picture_of(const Brush *brush, const PaletteButton *button) {
    static const char *const signs[ICON_COUNT][2] = {
        [ICON_ERASE] = {"..", "· "},   [ICON_PEN] = {"~~", "~~"},
        [ICON_LINE] = {"--", "──"},    [ICON_RECTANGLE] = {"[]", "[]"},
        [ICON_FILL] = {"%%", "▒▒"},    [ICON_MOVE] = {"->", "─>"},
        [ICON_ADD] = {"+ ", "+ "},     [ICON_TWO_WAY] = {"<>", "<>"},
        [ICON_ONE_WAY] = {"->", "─>"}, [ICON_RANDOM] = {"??", "??"},
        [ICON_LARGE] = {"x2", "×2"}};
    static const char *const axes[MIRROR_STATES][2] = {
        {": ", ": "}, {"| ", "│ "}, {"--", "──"}, {"-|", "─┼"}};
    if (button->icon == ICON_PIECE || button->icon == ICON_START)
        return stamp_of_tool(brush, button->piece);
    const char *const *sign =
        button->icon == ICON_MIRROR ? axes[brush->view->easel->mirror] : signs[button->icon];
    Stamp stamp = {.pen = sheet_pen(brush->sheet, brush->sheet->look.text, 0)};
    text_clean(stamp.text, sizeof stamp.text, sign[brush->sheet->has_utf8]);
    return stamp;
}

static int key_columns(const PaletteButton *button) {
    return MAX(1, text_columns(button->key_name)) + 1;
}

// An action has no picture, so it always has its label.
static int button_width(const PaletteButton *button, bool has_label) {
    if (button->tray == TRAY_ACTIONS)
        return key_columns(button) + text_columns(button->label);
    return key_columns(button) + PICTURE_COLUMNS +
           (has_label ? 1 + text_columns(button->label) : 0);
}

// Its key, its picture, and its label if there is room.
static void draw_button(Sheet *sheet, const View *view, const PaletteButton *button, Rect room) {
    const Look *look = &sheet->look;
    bool is_action = button->tray == TRAY_ACTIONS;
    int key = key_columns(button), picture = is_action ? 0 : PICTURE_COLUMNS + 1;
    sheet_write(sheet, room.x, room.y, key,
                sheet_pen(sheet, button->is_idle ? look->faint : look->text, BOLD),
                button->key_name);
    if (!is_action) {
        Brush brush = {sheet, view, look->style->is_lettered ? SCALE_NARROW : SCALE_WIDE};
        Stamp stamp = picture_of(&brush, button);
        sheet_write(sheet, room.x + key, room.y, PICTURE_COLUMNS, stamp.pen, stamp.text);
    }
    if (room.width >= button_width(button, true))
        sheet_write(sheet, room.x + key + picture, room.y, room.width - key - picture,
                    button->on ? sheet_pen(sheet, look->accent, BOLD | REVERSE)
                               : sheet_pen(sheet, look->faint, 0),
                    button->label);
}

// A terminal scrolls, and has no zoom.
static bool is_shown(const PaletteButton *button, Tray tray) {
    return button->tray == tray && button->icon != ICON_ZOOM;
}

// How buttons are set. Where room is short, only one that is on has its label.
typedef enum { SET_LOOSE, SET_TIGHT, SET_BRIEF, SET_IN_A_COLUMN } Spacing;

// Sets a tray's buttons like words, from the top of the box. Returns the rows that they take.
static int place_tray(TextDisplay *display, const Easel *easel, Tray tray, Rect box, Spacing how) {
    Point at = {0, 0};
    int gap = how == SET_TIGHT ? 1 : 2;
    for (int i = 0; i < easel->button_count; i++) {
        const PaletteButton *button = &easel->buttons[i];
        if (!is_shown(button, tray))
            continue;
        int width = how == SET_IN_A_COLUMN ? box.width
                                           : button_width(button, how != SET_BRIEF || button->on);
        if (at.x > 0 && at.x + width > box.width)
            at = (Point){0, at.y + 1};
        display->buttons[i] = (Rect){box.x + at.x, box.y + at.y, width, 1};
        at.x += width + gap;
    }
    // A single row is centred.
    for (int i = 0; i < easel->button_count && at.y == 0; i++)
        if (is_shown(&easel->buttons[i], tray))
            display->buttons[i].x += (box.width - at.x + gap) / 2;
    return at.y + 1;
}

// Takes the rows for a tray off the foot of the room.
static void place_under(TextDisplay *display, const View *view, Tray tray, Rect *room) {
    Spacing how = SET_LOOSE;
    int rows;
    while ((rows = place_tray(display, view->easel, tray, *room, how)) > 1 && how < SET_BRIEF)
        how++;
    room->height -= rows;
    place_tray(display, view->easel, tray,
               (Rect){room->x, room->y + room->height, room->width, rows}, how);
}

// Wide enough for every tool's ways, so that the board stays put when the tool changes.
static int column_width(const View *view) {
    enum { USUAL_WIDTH = 14 };
    int width = USUAL_WIDTH;
    for (int i = 0; view->easel->buttons[i].tray != TRAY_ACTIONS; i++)
        width = MAX(width, button_width(&view->easel->buttons[i], true));
    return width;
}

// Returns the room that is left for the board.
static Rect place_palette(TextDisplay *display, const View *view, Rect room) {
    enum { COLUMN_ROWS = TOOL_BUTTONS + 1 + MAX_WAYS };
    const Board *board = &view->board.game->board;
    int column = column_width(view);
    int cell = display->sheet.look.style->is_lettered ? 1 : 2;
    if (room.height < COLUMN_ROWS || room.width - column - 1 < MIN(cell * (board->width + 2), 80)) {
        place_under(display, view, TRAY_WAYS, &room);
        place_under(display, view, TRAY_TOOLS, &room);
        return room;
    }
    room = (Rect){column + 1, room.y, room.width - column - 1, room.height};
    board_place(&display->board, &display->sheet, view, room);
    Rect box = {MAX(0, display->board.box.x - column - 2), room.y + (room.height - COLUMN_ROWS) / 2,
                column, 0};
    box.y += place_tray(display, view->easel, TRAY_TOOLS, box, SET_IN_A_COLUMN) + 1;
    place_tray(display, view->easel, TRAY_WAYS, box, SET_IN_A_COLUMN);
    return room;
}

// On the border, where each axis meets it.
static void draw_axes(Sheet *sheet, const View *view, const BoardWindow *window) {
    const Board *board = &view->board.game->board;
    Point low = board_screen_of(window, (Point){0, 0});
    Point high = board_screen_of(window, (Point){board->width, board->height});
    Rect box = window->box;
    Pen pen = sheet_pen(sheet, sheet->look.accent, BOLD);
    int x = (low.x + high.x) / 2 - 1, y = (low.y + high.y - 1) / 2;
    if (view->easel->mirror & MIRROR_SIDEWAYS && low.y > box.y && x >= box.x &&
        x < box.x + box.width - 1)
        sheet_write(sheet, x, low.y - 1, 2, pen, "><");
    if (view->easel->mirror & MIRROR_UPRIGHT && low.x > box.x && y >= box.y &&
        y < box.y + box.height - 1) {
        sheet_write(sheet, low.x - 1, y, 1, pen, board->height % 2 ? ">" : "v");
        sheet_write(sheet, low.x - 1, y + 1, board->height % 2 == 0, pen, "^");
    }
}

static void draw_name(Sheet *sheet, const Easel *easel, Rect board) {
    int place = text_columns(easel->place);
    int width = MIN(MAX(board.width, text_columns(easel->name) + 2 + place), sheet->width);
    int x = MIN(board.x, sheet->width - width);
    sheet_write(sheet, x, board.y - 1, width - place - 1, sheet_pen(sheet, sheet->look.text, BOLD),
                easel->name);
    sheet_write(sheet, x + width - place, board.y - 1, place,
                sheet_pen(sheet, sheet->look.faint, 0), easel->place);
}

void easel_draw(TextDisplay *display, const View *view) {
    Sheet *sheet = &display->sheet;
    const Easel *easel = view->easel;
    Rect room = {0, 1, sheet->width, sheet->height - 1};
    if (sheet->height >= 24)
        room.height = hud_draw_footer(sheet, view, sheet->height) - room.y;
    for (int i = 0; i < MAX_PALETTE; i++)
        display->buttons[i] = (Rect){0};
    place_under(display, view, TRAY_ACTIONS, &room);

    // A longer message covers the foot of what is above it, and moves nothing.
    room.height -= sheet->width < 80 || sheet->height >= 24 ? 2 : 1;
    int foot = display->buttons[easel->button_count - 1].y, top = room.y + room.height;
    room = place_palette(display, view, room);
    board_place(&display->board, sheet, view, room);
    board_draw(&display->board, sheet, view, false);
    draw_axes(sheet, view, &display->board);
    draw_name(sheet, easel, display->board.box);
    for (int i = 0; i < easel->button_count; i++) {
        Rect box = display->buttons[i];
        if (box.width > 0)
            draw_button(sheet, view, &easel->buttons[i], box);
        foot = box.width && box.y >= top ? MIN(foot, box.y) : foot;
    }

    const char *text = *view->notice ? view->notice : view->status;
    Pen pen = sheet_pen(sheet,
                        easel->has_error && !*view->notice ? sheet->look.alert : sheet->look.accent,
                        *view->notice ? BOLD : 0);
    Rect lines = {.width = sheet->width};
    lines.height = sheet_paragraph(sheet, lines, pen, true, text);
    lines.y = MAX(0, MIN(top, foot - lines.height));
    sheet_fill(sheet, lines, sheet_pen(sheet, RGB_DEFAULT, 0));
    sheet_paragraph(sheet, lines, pen, true, text);
}

static bool holds(Rect box, Point at) {
    return at.x >= box.x && at.x < box.x + box.width && at.y >= box.y && at.y < box.y + box.height;
}

bool easel_point(const TextDisplay *display, int button, bool is_release, Point at, Input *input) {
    static bool is_drawing;
    if (button >= WHEEL)
        return false;
    if (is_release || (button & RELEASED) == RELEASED) {
        bool was_drawing = is_drawing;
        is_drawing = false;
        *input = (Input){.kind = INPUT_RELEASE};
        return was_drawing;
    }
    *input = (Input){.kind = button & MOVED ? INPUT_DRAG : INPUT_PRESS,
                     .at = board_point_at(&display->board, at),
                     .erase = button & RIGHT_BUTTON};
    if (button & MOVED)
        return is_drawing;
    is_drawing = holds(display->board.box, at);
    for (int i = 0; i < MAX_PALETTE && !is_drawing; i++) {
        if (holds(display->buttons[i], at)) {
            *input = (Input){.kind = INPUT_CHOOSE, .index = i};
            return true;
        }
    }
    return is_drawing;
}
