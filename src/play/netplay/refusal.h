// Why a room said no. The numbers are sent, and mean the same in every version of the protocol.
#pragma once

typedef enum {
    REFUSAL_NONE,
    REFUSAL_OLD_CLIENT,
    REFUSAL_OLD_SERVER,
    REFUSAL_NO_SUCH_ROOM,
    REFUSAL_ROOM_FULL,
    REFUSAL_SERVER_FULL,
    REFUSAL_TOO_MANY_TRIES, // wrong codes, new rooms or connections, from one address
    REFUSAL_TOO_LARGE,
    REFUSAL_TOO_FAST,
    REFUSAL_MALFORMED,
    REFUSAL_IDLE,
    REFUSAL_REMOVED,
    REFUSAL_REPLACED,
    REFUSAL_STOPPING,
    REFUSAL_SILENT, // the seat is kept, and the client connects again

    // These turn down one request, and the connection stays.
    REFUSAL_NOT_HOST,
    REFUSAL_NOT_NOW,
    REFUSAL_BAD_RULES,

    // A client finds these out for itself.
    REFUSAL_UNREACHABLE,
    REFUSAL_LOST,
    REFUSAL_OUT_OF_STEP,
    REFUSAL_COUNT,
} Refusal;

// A sentence for players, translated.
const char *refusal_text(Refusal refusal);
