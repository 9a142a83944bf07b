#include "library/errors.h"

#include "base/memory.h"
#include "library/public/snake.h"

#include <setjmp.h>
#include <stdio.h>

static _Thread_local Error latest;
static _Thread_local jmp_buf *way_out;

const char *snake_error(void) {
    return latest.text;
}

int refuse(int code, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(latest.text, sizeof latest.text, format, arguments);
    va_end(arguments);
    return code;
}

int refuse_null(const char *name) {
    return refuse(SNAKE_ERROR_ARGUMENT, "`%s` is NULL", name);
}

static bool give_up(int failures) {
    (void)failures;
    if (way_out)
        longjmp(*way_out, 1);
    return false;
}

__attribute__((constructor)) static void take_over_rescue(void) {
    memory_set_rescue(give_up);
}

int guard_memory(int (*work)(void *context), void *context) {
    jmp_buf here;
    if (setjmp(here)) {
        way_out = NULL;
        return refuse(SNAKE_ERROR_MEMORY, "out of memory; use fewer games, or a smaller board");
    }
    way_out = &here;
    int result = work(context);
    way_out = NULL;
    return result;
}
