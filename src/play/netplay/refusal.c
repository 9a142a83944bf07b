#include "netplay/refusal.h"

#include "base/language.h"

const char *refusal_text(Refusal refusal) {
    static const char *const texts[REFUSAL_COUNT] = {
        [REFUSAL_NONE] = "",
        [REFUSAL_OLD_CLIENT] = N_("This server needs a newer Snake. Update to play online."),
        [REFUSAL_OLD_SERVER] = N_("This server runs an older Snake. Ask its owner to update it."),
        [REFUSAL_NO_SUCH_ROOM] = N_("There is no such room. Check the code, or ask for a new one."),
        [REFUSAL_ROOM_FULL] = N_("This room is full."),
        [REFUSAL_SERVER_FULL] = N_("The server is full. Try again later."),
        [REFUSAL_TOO_MANY_TRIES] = N_("Too many tries from your network. Wait a minute."),
        [REFUSAL_TOO_LARGE] = N_("A message was too large. The limit is 16 KB."),
        [REFUSAL_TOO_FAST] = N_("Messages came too fast. The limit is 60 a second."),
        [REFUSAL_MALFORMED] = N_("A message could not be understood."),
        [REFUSAL_IDLE] = N_("The room closed after 30 minutes without a game."),
        [REFUSAL_REMOVED] = N_("The host removed you from the room."),
        [REFUSAL_REPLACED] = N_("You joined this room again somewhere else."),
        [REFUSAL_STOPPING] = N_("The server has stopped. Your finished rounds are kept."),
        [REFUSAL_SILENT] = N_("The connection was silent for 10 seconds."),
        [REFUSAL_NOT_HOST] = N_("Only the host can do that."),
        [REFUSAL_NOT_NOW] = N_("That cannot be changed now."),
        [REFUSAL_BAD_RULES] = N_("Those rules cannot be played in this room."),
        [REFUSAL_UNREACHABLE] = N_("The server cannot be reached."),
        [REFUSAL_LOST] = N_("The connection was lost. Your finished rounds are kept."),
        [REFUSAL_OUT_OF_STEP] = N_("This game no longer agrees with the server's. Update Snake."),
    };
    return refusal == REFUSAL_NONE ? "" : tr(texts[refusal]);
}
