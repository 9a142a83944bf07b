#include "terminal/keyboard.h"

#include "base/memory.h"
#include "base/text.h"
#include "terminal/easel.h"

#include <ctype.h>
#include <curses.h>
#include <stdlib.h>
#include <string.h>

enum { ESCAPE = 27, CONTROL_L = 12, CONTROL_S = 19, CONTROL_U = 21, CONTROL_Y = 25 };

// How long Esc waits to turn into a sequence. Curses's own second would make it feel broken.
// Once a sequence has begun, its rest is worth a longer wait.
enum { ESCAPE_DELAY_MS = 25, SEQUENCE_DELAY_MS = 400 };

#define PASTE_END "\033[201~"
enum { MAX_PASTE_BYTES = 1 << 22 };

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
    {'\r', PRESS_ENTER},     {'\n', PRESS_ENTER},      {'\t', PRESS_TAB},
    {'\b', PRESS_BACKSPACE}, {127, PRESS_BACKSPACE},   {CONTROL_Y, PRESS_REDO},
    {CONTROL_S, PRESS_SAVE}, {CONTROL_U, PRESS_CLEAR},
};

void keyboard_init(void) {
    // Curses has read ESCDELAY, which people on a slow link set.
    const char *delay = getenv("ESCDELAY");
    if (!delay || !isdigit((unsigned char)*delay))
        set_escdelay(ESCAPE_DELAY_MS);
    // Whatever terminfo calls these, read_sequence() must get them.
    static const char *const ours[] = {"\033[O", "\033[I",    "\033[<",
                                       "\033[M", "\033[200~", PASTE_END};
    for (int i = 0; i < COUNT_OF(ours); i++)
        define_key(ours[i], 0);
}

static Key look_up(const Mapping *mappings, int count, wint_t code) {
    for (int i = 0; i < count; i++)
        if (mappings[i].code == (int)code)
            return mappings[i].key;
    return 0;
}

// The next byte of a sequence that has begun, or ERR if it does not come in time.
static int await_byte(void) {
    timeout(MAX(get_escdelay(), SEQUENCE_DELAY_MS));
    int code = getch();
    timeout(0);
    return code == KEY_BACKSPACE ? 127 : code;
}

// The rest of a report, "BUTTON;COLUMN;ROW" and then M, or m for a release. Curses
// would read it too, but of events that arrive together it keeps only the last.
static bool read_mouse(Input *input, const TextDisplay *display) {
    int numbers[3] = {0}, count = 0, code;
    while ((code = await_byte()) != ERR && code < '@') {
        if (code == ';')
            count = MIN(count + 1, 2);
        else
            numbers[count] = MIN(numbers[count] * 10 + (code & 0xf), 9999);
    }
    return code != ERR && easel_point(display, numbers[0], code == 'm',
                                      (Point){numbers[1] - 1, numbers[2] - 1}, input);
}

// A terminal that lacks that form sends the same numbers as three bytes, each with 32 added.
// A number that does not fit comes as a zero.
static bool read_old_mouse(Input *input, const TextDisplay *display) {
    int numbers[3];
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        int code = await_byte();
        if (code == ERR)
            return false;
        numbers[i] = code - ' ';
    }
    Point at = {numbers[1] - 1, numbers[2] - 1};
    return numbers[0] >= 0 && at.x >= 0 && at.y >= 0 &&
           easel_point(display, numbers[0], false, at, input);
}

// As bytes, since curses must not take any of it for keys. The text lasts until the next paste.
static bool read_paste(Input *input) {
    static Text text;
    text.length = 0;
    text_append(&text, "", 0);
    keypad(stdscr, FALSE);
    size_t matched = 0;
    for (int code; matched < strlen(PASTE_END) && (code = await_byte()) != ERR;) {
        matched = code == PASTE_END[matched] ? matched + 1 : code == ESCAPE;
        if (!matched && text.length < MAX_PASTE_BYTES)
            text_append(&text, &(char){(char)code}, 1);
    }
    keypad(stdscr, TRUE);
    *input = (Input){.kind = INPUT_PASTE, .text = text.chars};
    return true;
}

// What follows an Esc. Curses hands over the sequences that terminfo lacks, and any that came
// too slowly for it, as on a busy machine. None of them may be taken for Esc and letters.
static bool read_sequence(Input *input, const TextDisplay *display) {
    static const Mapping arrows[] = {
        {'A', PRESS_UP}, {'B', PRESS_DOWN}, {'C', PRESS_RIGHT}, {'D', PRESS_LEFT}};
    int lead = getch();
    if (lead != '[' && lead != 'O') {
        if (lead != ERR)
            ungetch(lead);
        input->key = PRESS_ESCAPE;
        return true;
    }
    int code = await_byte();
    if (lead == '[' && (code == '<' || code == 'M'))
        return (code == '<' ? read_mouse : read_old_mouse)(input, display);
    if (lead == '[' && code == 'O') {
        input->kind = INPUT_INTERRUPT;
        return true;
    }
    int number = 0;
    for (; code != ERR && code < '@'; code = await_byte())
        number = MIN(number * 10 + (code & 0xf), 9999);
    if (code == '~' && number == 200)
        return read_paste(input);
    input->key = look_up(arrows, COUNT_OF(arrows), (wint_t)code);
    return input->key != 0;
}

static bool translate(int kind, wint_t code, Input *input, const TextDisplay *display) {
    *input = (Input){.kind = INPUT_KEY};
    if (kind == KEY_CODE_YES)
        input->key = look_up(function_keys, COUNT_OF(function_keys), code);
    else if (code == ESCAPE)
        return read_sequence(input, display);
    else if (code == CONTROL_L)
        clearok(curscr, TRUE);
    else if (code >= ' ' && code != 127)
        input->key = (Key)code;
    else
        input->key = look_up(control_keys, COUNT_OF(control_keys), code);
    return input->key != 0;
}

bool keyboard_read(Input *input, const TextDisplay *display) {
    wint_t code;
    for (int kind; (kind = get_wch(&code)) != ERR;)
        if (translate(kind, code, input, display))
            return true;
    return false;
}
