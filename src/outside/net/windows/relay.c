// WinHTTP's calls block, so each direction has a thread.
#include "net/relay.h"

#include "net/windows/call.h"
#include "netplay/client.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

static atomic_bool input_has_ended;

static void send_message(void *socket, const Text *message) {
    WinHttpWebSocketSend(socket, WINHTTP_WEB_SOCKET_BINARY_MESSAGE_BUFFER_TYPE, message->chars,
                         (DWORD)message->length);
}

static void *send_all(void *socket) {
    Text input = {0};
    while (relay_take_input(&input, send_message, socket))
        continue;
    free(input.chars);
    input_has_ended = true;
    WinHttpWebSocketShutdown(socket, WINHTTP_WEB_SOCKET_SUCCESS_CLOSE_STATUS, NULL, 0);
    return NULL;
}

static void print_all(HINTERNET socket) {
    Text message = {0};
    char block[8192];
    DWORD size = 0;
    WINHTTP_WEB_SOCKET_BUFFER_TYPE kind;
    while (message.length <= MAX_SERVER_FRAME &&
           WinHttpWebSocketReceive(socket, block, sizeof block, &size, &kind) == NO_ERROR &&
           kind != WINHTTP_WEB_SOCKET_CLOSE_BUFFER_TYPE) {
        text_append(&message, block, size);
        if (kind == WINHTTP_WEB_SOCKET_BINARY_MESSAGE_BUFFER_TYPE)
            relay_print((const uint8_t *)message.chars, message.length);
        if (kind != WINHTTP_WEB_SOCKET_BINARY_FRAGMENT_BUFFER_TYPE)
            message.length = 0;
    }
    free(message.chars);
}

static HINTERNET open_socket(Call *call, Client *client) {
    char server[SERVER_NAME_SIZE];
    relay_name_server(server, client->server);
    client->may_retry = true;
    bool answered =
        call_open(call, client->server, false) &&
        WinHttpSetOption(call->request, WINHTTP_OPTION_UPGRADE_TO_WEB_SOCKET, NULL, 0) &&
        call_send(call, NULL);
    if (answered && call_status(call) != HTTP_STATUS_SWITCH_PROTOCOLS) {
        relay_explain_refusal(server, call_status(call), &client->may_retry, &client->error);
        return NULL;
    }
    HINTERNET socket = answered ? WinHttpWebSocketCompleteUpgrade(call->request, 0) : NULL;
    if (!socket)
        call_explain_failure(server, &client->error);
    return socket;
}

// The socket stays open for the other thread, which may be waiting for input until the program
// ends.
bool relay_socket(Client *client) {
    Call call;
    HINTERNET socket = open_socket(&call, client);
    if (!socket) {
        call_close(&call);
        return false;
    }
    pthread_t sender;
    if (pthread_create(&sender, NULL, send_all, socket) == 0) {
        relay_print(NULL, 0);
        print_all(socket);
    }
    return input_has_ended || fail(&client->error, "the connection was lost");
}
