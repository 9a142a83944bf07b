// The C library's sine and cosine are 5 KB of the download, and the browser has its own.
#include "web/web.h"

#include <math.h>

float sinf(float angle) {
    return page_sine(angle);
}

float cosf(float angle) {
    return page_cosine(angle);
}
