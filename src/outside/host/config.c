#include "host/config.h"

#include "base/memory.h"
#include "formats/encoding.h"
#include "host/host.h"
#include "os/files.h"

#include <ini.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define BLANKS " \t"
#define NO_BREAK_SPACE "\xc2\xa0"
#define QUOTING "put quotes around the whole value, and double any within it"

// inih would take the rest of a longer line for another line.
enum { MAX_LINE = INI_MAX_LINE - 3 };

typedef struct {
    Text text;         // in UTF-8, with its own byte order mark and line ends
    Encoding encoding; // of the file
} Config;

static bool read_config(const char *path, Config *config, Error *error) {
    if (file_is_missing(path)) {
        text_add(&config->text,
                 "; Snake's settings. You may edit this file: the game keeps what you write.\n"
                 "version = %d\n",
                 SETTINGS_VERSION);
        return true;
    }
    Text bytes = {0};
    if (!file_read(path, MAX_CONFIG_BYTES, &bytes, error))
        return false;
    config->encoding = text_decode(&config->text, bytes.chars, bytes.length);
    free(bytes.chars);
    if (strlen(config->text.chars) != config->text.length)
        return fail(error, "%.300s is not text; save it as UTF-8, or remove it", path);
    return true;
}

typedef struct {
    const char *next; // where the following line begins
    int number;
    const char *problem;                 // or NULL
    char key[INI_MAX_LINE];              // empty unless the line sets something
    char value[INI_MAX_LINE];            // without quotes
    const char *value_start, *value_end; // in the file, with them
} IniLine;

static int take_pair(void *context, const char *section, const char *key, const char *value) {
    (void)section;
    IniLine *line = context;
    snprintf(line->key, sizeof line->key, "%s", key);
    snprintf(line->value, sizeof line->value, "%s", value ? value : "");
    return key[0] != '\0';
}

// inih has no way to write a ';' or an outer space, so a value may be in
// quotes, within which a quote is doubled.
static void unquote(IniLine *line, const char *end) {
    char *out = line->value;
    for (const char *at = line->value_start + 1; at < end; at++) {
        if (*at == '"' && *++at != '"') {
            *out = '\0';
            line->value_end = at;
            return;
        }
        *out++ = *at;
    }
    line->problem = QUOTING;
}

// A paste from a web page brings no-break spaces.
static const char *skip_blanks(const char *text) {
    text += strspn(text, BLANKS);
    while (text_starts_with(text, NO_BREAK_SPACE))
        text += strlen(NO_BREAK_SPACE) + strspn(text + strlen(NO_BREAK_SPACE), BLANKS);
    return text;
}

static bool ends_line(const char *rest) {
    return strchr(";#\r\n", *skip_blanks(rest)) != NULL;
}

// Respells a line for inih, with every byte left in its place: no-break spaces become
// spaces, and a tab that stands alone between the name and the value becomes '='.
static void make_plain(char *line) {
    for (char *at = line; (at = strstr(at, NO_BREAK_SPACE)) != NULL;)
        memset(at, ' ', strlen(NO_BREAK_SPACE));
    char *gap = line + strcspn(line, BLANKS "=:;#[");
    size_t width = strspn(gap, BLANKS);
    if (memchr(gap, '\t', width) && !strchr("=:", gap[width]))
        *gap = '=';
}

// People write '#' comments after a value too, but "Player #1" is a name.
static bool opens_comment(const char *text) {
    return text_starts_with(text, "\t#") || text_starts_with(text, " # ") ||
           text_starts_with(text, " #\t");
}

// `plain` is what inih saw of the line at `start`.
static void find_value(IniLine *line, const char *start, const char *plain) {
    const char *after_key = start + strcspn(plain, "=:") + 1;
    line->value_start = skip_blanks(after_key);
    if (*line->value_start == '"') {
        unquote(line, start + strlen(plain));
        return;
    }
    size_t length = 0;
    while (line->value[length] && !opens_comment(line->value + length))
        length++;
    while (length > 0 && strchr(BLANKS, line->value[length - 1]))
        length--;
    memcpy(line->value, line->value_start, length);
    line->value[length] = '\0';
    if (length == 0)
        line->value_start = after_key;
    line->value_end = line->value_start + length;
}

// inih gets one line at a time. It then reports every bad line, not only the
// first, and does not take an indented one for more of the line above.
static bool next_line(IniLine *line) {
    const char *start = line->next, *end = start + strcspn(start, "\r\n");
    if (!*start)
        return false;
    *line = (IniLine){.next = end + (strncmp(end, "\r\n", 2) == 0 ? 2 : *end != '\0'),
                      .number = line->number + 1};
    start += text_starts_with(start, BYTE_ORDER_MARK) ? strlen(BYTE_ORDER_MARK) : 0;
    start = skip_blanks(start);

    char copy[MAX_LINE + 1];
    snprintf(copy, sizeof copy, "%.*s", (int)(end - start), start);
    make_plain(copy);
    if (ini_parse_string(copy, take_pair, line) != 0)
        line->problem = "this is not a setting; use 'name = value', or ';' before a comment";
    else if (line->key[0])
        find_value(line, start, copy);
    // Only blanks and a comment may lie beyond what inih saw.
    if (!line->problem && line->key[0] && !ends_line(line->value_end))
        line->problem = end - start > MAX_LINE ? "this line is too long for any setting" : QUOTING;
    return true;
}

Settings config_load(const char *path, Error *problems) {
    Settings settings = settings_default();
    Config config = {0};
    *problems = (Error){0};
    IniLine line = {.next = read_config(path, &config, problems) ? config.text.chars : ""};
    Text others = {0};
    while (next_line(&line)) {
        Error error;
        bool good = line.problem
                        ? fail(&error, "%s", line.problem)
                        : !line.key[0] || setting_read(&settings, line.key, line.value, &error);
        if (!good && !problems->text[0])
            fail(problems, "%s line %d: %s", path_name(path), line.number, error.text);
        else if (!good)
            text_add(&others, "%s line %d", others.chars ? "," : "", line.number);
    }
    if (others.chars)
        fail(problems, "%s (also skipped:%s)", problems->text, others.chars);
    free(others.chars);
    free(config.text.chars);
    return settings;
}

Settings host_load_settings(Error *problems) {
    Path path;
    Error no_home;
    *problems = (Error){0};
    return config_path(&path, &no_home) ? config_load(path.text, problems) : settings_default();
}

static void add_value(Text *text, const char *value) {
    size_t length = strlen(value);
    bool plain = length > 0 && !strpbrk(value, ";#\"") && !strstr(value, NO_BREAK_SPACE) &&
                 value[0] != ' ' && value[length - 1] != ' ';
    text_append(text, "\"", !plain);
    for (; *value; value++)
        text_add(text, *value == '"' ? "%c\"" : "%c", *value);
    text_append(text, "\"", !plain);
}

// Changes the last line that sets `key`, which is the one that counts, or adds a line.
static bool edit(const char *old, const char *key, const char *value, Text *edited) {
    IniLine line = {.next = old}, found = {0};
    while (next_line(&line)) {
        if (text_matches(line.key, "version") && strtol(line.value, NULL, 10) > SETTINGS_VERSION)
            return false;
        if (text_matches(line.key, key))
            found = line;
    }
    if (found.key[0] && !found.problem) {
        text_append(edited, old, (size_t)(found.value_start - old));
        text_append(edited, " ", found.value_start == found.value_end);
        add_value(edited, value);
        text_add(edited, "%s", found.value_end);
        return true;
    }
    const char *newline = strstr(old, "\r\n") ? "\r\n" : "\n";
    bool is_whole = !old[0] || strchr("\r\n", old[strlen(old) - 1]);
    text_add(edited, "%s%s%s = ", old, is_whole ? "" : newline, key);
    add_value(edited, value);
    text_add(edited, "%s", newline);
    return true;
}

static bool write_edited(const char *path, const Config *config, const char *key, const char *value,
                         Error *error) {
    Text edited = {0}, bytes = {0};
    bool saved = edit(config->text.chars, key, value, &edited) ||
                 fail(error, "cannot save settings: %.300s is from a newer version of Snake", path);
    if (saved) {
        text_encode(&bytes, edited.chars, config->encoding);
        saved = file_write(path, bytes.chars, bytes.length, error);
    }
    free(bytes.chars);
    free(edited.chars);
    return saved;
}

bool config_save(const char *path, const char *key, const char *value, Error *error) {
    if (!make_folders_for(path, error))
        return false;
    int lock = lock_folder_of(path);
    Config config = {0};
    bool saved =
        read_config(path, &config, error) && write_edited(path, &config, key, value, error);
    free(config.text.chars);
    unlock_folder(lock);
    return saved;
}
