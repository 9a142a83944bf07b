// GET /api/qr?text=LINK: the QR code of a room's link, so that no client needs a library for it.
#pragma once

#include "server/messages.h"

// A line for each row, with '1' for a dark module and '0' for a light one, and no margin.
HttpResponse qr_respond(const HttpRequest *request);
