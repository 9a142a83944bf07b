#include "server/qr.h"

#include "server/api.h"

#include <qrencode.h>
#include <string.h>

enum { MAX_QR_BYTES = 256 };

HttpResponse qr_respond(const HttpRequest *request) {
    const Parameter *parameter = request->parameters;
    const char *text = request->parameter_count == 1 && strcmp(parameter->key, "text") == 0
                           ? parameter->value
                           : NULL;
    if (!text || !*text || strlen(text) > MAX_QR_BYTES)
        return api_refuse(400, "give only text, of 1 to %d bytes", MAX_QR_BYTES);
    // A screen is not smudged, and the least correction gives the code that best fits a terminal.
    QRcode *code = QRcode_encodeString(text, 0, QR_ECLEVEL_L, QR_MODE_8, 1);
    if (!code)
        return api_out_of_memory();
    Text rows = {0};
    for (int i = 0; i < code->width * code->width; i++)
        text_add(&rows, "%d%s", code->data[i] & 1, (i + 1) % code->width ? "" : "\n");
    QRcode_free(code);
    return (HttpResponse){200, "text/plain; charset=utf-8", rows.chars, rows.length,
                          .owns_body = true};
}
