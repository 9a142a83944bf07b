// Include it once in each program that opens fonts.
#pragma once

// fontconfig loses a few bytes while it reads its own settings.
// NOLINTBEGIN(bugprone-reserved-identifier)
const char *__lsan_default_suppressions(void);
const char *__lsan_default_suppressions(void) {
    return "leak:libfontconfig";
}
// NOLINTEND(bugprone-reserved-identifier)
