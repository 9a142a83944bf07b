#include "formats/names.h"

#include "base/memory.h"

enum { NON_JOINER = 0x200c, JOINER = 0x200d, KEYCAP = 0x20e3 };

static bool within(int32_t code, int32_t first, int32_t last) {
    return code >= first && code <= last;
}

bool is_blank_code(int32_t code) {
    return code == ' ' || code == 0xa0 || code == 0x1680 || within(code, 0x2000, 0x200a) ||
           code == 0x202f || code == 0x205f || code == 0x2800 || code == 0x3000;
}

bool is_hidden_code(int32_t code) {
    // Unicode's default ignorable code points, with the marks for annotations and objects.
    static const int32_t ranges[][2] = {{0xad, 0xad},       {0x34f, 0x34f},    {0x61c, 0x61c},
                                        {0x115f, 0x1160},   {0x17b4, 0x17b5},  {0x180b, 0x180f},
                                        {0x200b, 0x200f},   {0x202a, 0x202e},  {0x2060, 0x206f},
                                        {0x3164, 0x3164},   {0xfe00, 0xfe0f},  {0xfeff, 0xfeff},
                                        {0xffa0, 0xffa0},   {0xfff0, 0xfffc},  {0x1bca0, 0x1bca3},
                                        {0x1d173, 0x1d17a}, {0xe0000, 0xe0fff}};
    for (int i = 0; i < COUNT_OF(ranges); i++)
        if (within(code, ranges[i][0], ranges[i][1]))
            return true;
    return false;
}

// Past the Latin, Greek and Cyrillic alphabets and their accents.
static bool can_be_shaped(int32_t code) {
    return code >= 0x600 && !is_blank_code(code) && !within(code, 0x1e00, 0x1fff);
}

// Emoji, and scripts such as Persian, are spelt with a few hidden characters.
static bool shapes_neighbours(int32_t before, int32_t code, int32_t after) {
    if (code == JOINER || code == NON_JOINER)
        return can_be_shaped(before) && can_be_shaped(after) && !is_hidden_code(after);
    if (within(code, 0xfe00, 0xfe0f) || within(code, 0xe0100, 0xe01ef))
        return (before >= 0x2030 && can_be_shaped(before) && !is_hidden_code(before)) ||
               (before && after == KEYCAP);
    // The letters that make a black flag into a region's.
    return within(code, 0xe0020, 0xe007f) &&
           (before == 0x1f3f4 || within(before, 0xe0020, 0xe007e));
}

bool check_stored_name(const char *name, Error *error) {
    int count = 0, spaces = 0;
    for (int32_t code; (code = utf8_next(&name)) != 0; count++) {
        if (is_control_code(code))
            return fail(error, "a name must be UTF-8 text without control characters");
        spaces += code == ' ';
    }
    if (count == spaces || count > MAX_NAME_CHARS)
        return fail(error, "a name has 1 to %d characters, not all of them spaces", MAX_NAME_CHARS);
    return true;
}

bool check_name(const char *name, Error *error) {
    if (!check_stored_name(name, error))
        return false;
    bool shows = false;
    for (int32_t before = 0, code = utf8_next(&name); code;) {
        int32_t after = utf8_next(&name);
        if (is_hidden_code(code) && !shapes_neighbours(before, code, after))
            return fail(error, "a name cannot hold an invisible character, and this has U+%04X",
                        (unsigned)code);
        bool is_accent = within(code, 0x300, 0x36f);
        shows |= !is_hidden_code(code) && !is_blank_code(code) && !is_accent;
        before = code;
        code = after;
    }
    return shows || fail(error, "a name needs a character that can be seen");
}

bool parse_secret(const char *text, char out[SECRET_SIZE], Error *error) {
    int count = 0;
    for (int32_t code; (code = letter_lower(utf8_next(&text))) != 0;) {
        code = code == 'o' ? '0' : code;
        if (code == '-' || is_blank_code(code))
            continue;
        if (count == SECRET_DIGITS || !(within(code, '0', '9') || within(code, 'a', 'f'))) {
            count = 0;
            break;
        }
        out[count++] = (char)code;
    }
    out[count] = '\0';
    return count == SECRET_DIGITS ||
           fail(error, "a secret has %d characters, each a digit or a letter from a to f",
                SECRET_DIGITS);
}
