#include "base/memory.h"

#include <stdint.h>
#include <stdlib.h>

void *allocate(size_t count, size_t size) {
    void *memory = calloc(MAX(count, 1), size);
    if (!memory)
        abort();
    return memory;
}

void *reserve(void *array, size_t *capacity, size_t needed, size_t size) {
    if (needed <= *capacity)
        return array;
    if (needed > SIZE_MAX / 2 / size)
        abort();
    *capacity = MAX(needed, 2 * *capacity);
    array = realloc(array, *capacity * size);
    if (!array)
        abort();
    return array;
}
