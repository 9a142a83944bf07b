#include "server/upgrade.h"

#include "server/room_api.h"

#include <microhttpd.h>
#include <unistd.h>

// The rooms get a copy of the socket, and the library is told to close its own. That frees the
// connection's thread and buffer, which would otherwise stay for as long as the player did.
static void hand_over(void *context, struct MHD_Connection *connection, void *state,
                      const char *early_bytes, size_t early_size, MHD_socket fd,
                      struct MHD_UpgradeResponseHandle *handle) {
    (void)connection, (void)state, (void)early_bytes;
    const Upgrade *upgrade = context;
    // A client must wait for the handshake's answer before it sends anything more.
    int copy = early_size == 0 ? dup(fd) : -1;
    if (copy >= 0)
        rooms_adopt(upgrade->rooms, copy, room_api_target(upgrade->request),
                    upgrade->request->client);
    MHD_upgrade_action(handle, MHD_UPGRADE_ACTION_CLOSE);
}

struct MHD_Response *upgrade_response(Upgrade *upgrade, const char *accept) {
    struct MHD_Response *response = MHD_create_response_for_upgrade(hand_over, upgrade);
    if (!response || (MHD_add_response_header(response, "Upgrade", "websocket") &&
                      MHD_add_response_header(response, "Sec-WebSocket-Accept", accept)))
        return response;
    MHD_destroy_response(response);
    return NULL;
}
