#include "terminal/keyboard.h"

#include "base/memory.h"

#include <ctype.h>
#include <curses.h>
#include <stdlib.h>

enum {
    KEY_FOCUS_LOST = KEY_MAX + 1000,
    KEY_FOCUS_GAINED,
    KEY_POINTER,
    KEY_OLD_POINTER,
    ESCAPE = 27,
    CONTROL_L = 12
};

// How long the rest of a sequence is awaited. Curses's own second would make Esc feel broken.
enum { ESCAPE_DELAY_MS = 25 };

// The bits of a mouse report's first number. Both low bits together are a release.
enum { RIGHT_BUTTON = 2, RELEASED = 3, MOVED = 32, WHEEL = 64 };

typedef struct {
    int code;
    Key key;
} Mapping;

static const Mapping function_keys[] = {
    {KEY_UP, PRESS_UP},         {KEY_RIGHT, PRESS_RIGHT},     {KEY_DOWN, PRESS_DOWN},
    {KEY_LEFT, PRESS_LEFT},     {KEY_ENTER, PRESS_ENTER},     {KEY_BACKSPACE, PRESS_BACKSPACE},
    {KEY_DC, PRESS_BACKSPACE},  {KEY_HOME, PRESS_HOME},       {KEY_END, PRESS_END},
    {KEY_PPAGE, PRESS_PAGE_UP}, {KEY_NPAGE, PRESS_PAGE_DOWN}, {KEY_SR, PRESS_UP},
    {KEY_SRIGHT, PRESS_RIGHT},  {KEY_SF, PRESS_DOWN},         {KEY_SLEFT, PRESS_LEFT},
};

static const Mapping control_keys[] = {
    {'\r', PRESS_ENTER},     {'\n', PRESS_ENTER},    {'\t', PRESS_TAB},
    {'\b', PRESS_BACKSPACE}, {127, PRESS_BACKSPACE}, {ESCAPE, PRESS_ESCAPE},
};

// A sequence that terminfo has defined must be removed first.
static void redefine(const char *sequence, int code) {
    define_key(sequence, 0);
    define_key(sequence, code);
}

void keyboard_init(void) {
    // Curses has read ESCDELAY, which people on a slow link set.
    const char *delay = getenv("ESCDELAY");
    if (!delay || !isdigit((unsigned char)*delay))
        set_escdelay(ESCAPE_DELAY_MS);
    // Terminals send arrows in either of two forms, whatever their terminfo says.
    static const int arrows[] = {KEY_UP, KEY_DOWN, KEY_RIGHT, KEY_LEFT};
    for (int i = 0; i < 4; i++) {
        redefine((char[]){ESCAPE, '[', (char)('A' + i), 0}, arrows[i]);
        redefine((char[]){ESCAPE, 'O', (char)('A' + i), 0}, arrows[i]);
    }
    redefine("\033[O", KEY_FOCUS_LOST);
    redefine("\033[I", KEY_FOCUS_GAINED);
    redefine("\033[<", KEY_POINTER);
    redefine("\033[M", KEY_OLD_POINTER);
}

static Key look_up(const Mapping *mappings, int count, wint_t code) {
    for (int i = 0; i < count; i++)
        if (mappings[i].code == (int)code)
            return mappings[i].key;
    return 0;
}

// The next byte of a sequence that has begun, or ERR if it does not come in time.
static int await_byte(void) {
    timeout(get_escdelay());
    int code = getch();
    timeout(0);
    return code == KEY_BACKSPACE ? 127 : code;
}

// A sequence that curses does not know must not be taken for Esc and letters.
static bool skip_sequence(void) {
    int code = getch();
    if (code != '[' && code != 'O') {
        if (code != ERR)
            ungetch(code);
        return false;
    }
    do
        code = await_byte();
    while (code != ERR && code < '@');
    return true;
}

static bool point_at(int button, Point at, Input *input, const BoardWindow *board) {
    static bool dragging;
    Rect box = board->box;
    if (button >= WHEEL || (button & RELEASED) == RELEASED)
        return false;
    if (!(button & MOVED))
        dragging =
            at.x >= box.x && at.x < box.x + box.width && at.y >= box.y && at.y < box.y + box.height;
    *input = (Input){.kind = button & MOVED ? INPUT_DRAG : INPUT_PRESS,
                     .at = board_point_at(board, at),
                     .erase = button & RIGHT_BUTTON};
    return dragging;
}

// The rest of a report, "BUTTON;COLUMN;ROW" and then M, or m for a release. Curses
// would read it too, but of events that arrive together it keeps only the last.
static bool read_mouse(Input *input, const BoardWindow *board) {
    int numbers[3] = {0}, count = 0, code;
    while ((code = await_byte()) != ERR && code < '@') {
        if (code == ';')
            count = MIN(count + 1, 2);
        else
            numbers[count] = MIN(numbers[count] * 10 + (code & 0xf), 9999);
    }
    return code == 'M' &&
           point_at(numbers[0], (Point){numbers[1] - 1, numbers[2] - 1}, input, board);
}

// A terminal that lacks that form sends the same numbers as three bytes, each with 32 added.
// A number that does not fit comes as a zero.
static bool read_old_mouse(Input *input, const BoardWindow *board) {
    int numbers[3];
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        int code = await_byte();
        if (code == ERR)
            return false;
        numbers[i] = code - ' ';
    }
    Point at = {numbers[1] - 1, numbers[2] - 1};
    return numbers[0] >= 0 && at.x >= 0 && at.y >= 0 && point_at(numbers[0], at, input, board);
}

static bool translate(int kind, wint_t code, Input *input, const BoardWindow *board) {
    *input = (Input){.kind = INPUT_KEY};
    if (kind == KEY_CODE_YES && code == KEY_POINTER)
        return read_mouse(input, board);
    if (kind == KEY_CODE_YES && code == KEY_OLD_POINTER)
        return read_old_mouse(input, board);
    if (kind == KEY_CODE_YES && code == KEY_FOCUS_LOST)
        input->kind = INPUT_INTERRUPT;
    else if (kind == KEY_CODE_YES)
        input->key = look_up(function_keys, COUNT_OF(function_keys), code);
    else if (code == CONTROL_L)
        clearok(curscr, TRUE);
    else if (code >= ' ' && code != 127)
        input->key = (Key)code;
    else if (code != ESCAPE || !skip_sequence())
        input->key = look_up(control_keys, COUNT_OF(control_keys), code);
    return input->key != 0 || input->kind != INPUT_KEY;
}

bool keyboard_read(Input *input, const BoardWindow *board) {
    wint_t code;
    for (int kind; (kind = get_wch(&code)) != ERR;)
        if (translate(kind, code, input, board))
            return true;
    return false;
}
