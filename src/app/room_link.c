#include "app/room_link.h"

#include "base/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

RoomPlace room_place(const char *server, const char *code) {
    static const char page[] = "/index.html";
    RoomPlace place;
    char *folder = place.server;
    snprintf(folder, URL_SIZE, "%.*s", (int)strcspn(server, "?#"), server);
    size_t length = strlen(folder);
    if (length > strlen(page) && text_matches(folder + length - strlen(page), page))
        length -= strlen(page);
    while (length > 0 && folder[length - 1] == '/')
        length--;
    memcpy(folder + length, "/", 2);
    text_clean(place.code, sizeof place.code, code);
    return place;
}

// A link that is typed from another screen often lacks its start. One with a port is most likely
// a game that somebody hosts, which has no TLS.
static const char *missing_scheme(const char *link) {
    return strstr(link, "://") ? "" : link[strcspn(link, ":/")] == ':' ? "http://" : "https://";
}

bool room_link_is(const char *text) {
    const char *mark = strchr(text, '#');
    char key[sizeof ROOM_FRAGMENT];
    text_clean(key, sizeof key, mark ? mark + 1 : "");
    return text_matches(key, ROOM_FRAGMENT);
}

// A link is often copied with the message around it.
static const char *start_of_link(const char *text) {
    static const char before[] = " \t\r\n<(\"'";
    const char *start = strstr(text, "://");
    if (!start || start > strchr(text, '#'))
        return text + strspn(text, before);
    while (start > text && !strchr(before, start[-1]))
        start--;
    return start;
}

static bool read_code_of_link(char code[ROOM_CODE_SIZE], const char *link) {
    const char *start = strchr(link, '#') + strlen("#" ROOM_FRAGMENT);
    char *word = text_format("%.*s", (int)strcspn(start, " \t\r\n>)\"'?&.,;:!"), start);
    bool is_sound = room_code_read(code, word) || room_code_read(code, start);
    free(word);
    return is_sound;
}

static bool read_link(RoomPlace *place, const char *link, Error *error) {
    char code[ROOM_CODE_SIZE];
    if (!room_link_is(link))
        return fail(error, "that link is not a room's, which ends in #room= and a code");
    if (!read_code_of_link(code, link))
        return fail(error, "the code in that link is cut short or mistyped");
    char *server = text_format("%s%.*s", missing_scheme(link), (int)strcspn(link, "?#"), link);
    bool is_sound = check_server(server, error);
    *place = room_place(server, code);
    free(server);
    return is_sound;
}

bool room_place_read(RoomPlace *place, const char *text, const char *server, Error *error) {
    if (strchr(text, '#'))
        return read_link(place, start_of_link(text), error);
    char code[ROOM_CODE_SIZE];
    if (!room_code_read(code, text))
        return fail(error, "'%.60s' is neither a room's link nor a code, which is like CF7H-K2MX",
                    text);
    *place = room_place(server, code);
    return *server || fail(error, "a code needs a server to be set; use the whole link instead");
}

bool room_place_is_local(const RoomPlace *place) {
    static const char *const hosts[] = {"//127.", "//localhost:", "//localhost/", "//[::1]"};
    const char *host = strstr(place->server, "//");
    for (int i = 0; host && i < COUNT_OF(hosts); i++)
        if (text_starts_with(host, hosts[i]))
            return true;
    return false;
}

char *room_link(const RoomPlace *place) {
    return text_format("%s#" ROOM_FRAGMENT "%s", place->server, place->code);
}
