#include "os/streams.h"

#include <errno.h>
#include <unistd.h>

void streams_open(void) {
}

bool stream_is_terminal(FILE *stream) {
    return isatty(fileno(stream));
}

bool stream_lost_its_reader(int code) {
    return code == EPIPE;
}

// A desktop keeps the standard error of what it starts in its log.
void streams_alert(const char *text) {
    (void)text;
}
