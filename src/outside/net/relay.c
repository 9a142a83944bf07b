#include "net/relay.h"

#include "base/hex.h"
#include "os/files.h"
#include "os/pipes.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

bool relay(Client *client) {
    if (!strstr(client->server, "://"))
        return fail(&client->error, "a room's address must begin with http:// or https://");
    return relay_socket(client);
}

void relay_name_server(char server[SERVER_NAME_SIZE], const char *url) {
    const char *host = strstr(url, "://") + 3;
    snprintf(server, SERVER_NAME_SIZE, "%.*s", (int)(host + strcspn(host, "/") - url), url);
}

bool relay_explain_refusal(const char *server, long status, bool *may_retry, Error *error) {
    *may_retry = status == 408 || status == 429 || status >= 500;
    if (*may_retry)
        return fail(error, "%s is busy or down (status %ld)", server, status);
    return fail(error,
                "there are no rooms at %s (status %ld); it may run an older Snake, or a proxy may "
                "not pass on WebSockets",
                server, status);
}

void relay_print(const uint8_t *message, size_t size) {
    Text line = {0};
    hex_add_line(&line, message, size);
    write_all(STDOUT_FILENO, line.chars, line.length);
    free(line.chars);
}

bool relay_take_input(Text *input, void (*send)(void *socket, const Text *message), void *socket) {
    char bytes[4096];
    ptrdiff_t size = pipe_read(STDIN_FILENO, bytes, sizeof bytes);
    if (size == PIPE_CLOSED)
        return false;
    text_append(input, bytes, (size_t)size);
    const char *rest = input->chars;
    Text message = {0};
    while (hex_take_line(&rest, &message))
        send(socket, &message);
    free(message.chars);
    input->length -= (size_t)(rest - input->chars);
    memmove(input->chars, rest, input->length + 1);
    return true;
}
