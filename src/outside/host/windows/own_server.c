#include "host/own_server.h"

bool own_server_start(Listening where, char url[URL_SIZE], Error *error) {
    (void)where;
    *url = '\0';
    return fail(error,
                "the Windows game has no server to host with; make a room on a server instead");
}
