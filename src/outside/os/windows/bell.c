// Both parts are one event.
#include "os/bell.h"

#include <windows.h>

bool bell_open(Bell *bell) {
    bell->ear = bell->clapper = (intptr_t)CreateEventA(NULL, FALSE, FALSE, NULL);
    return bell->ear != 0;
}

void bell_close(Bell *bell) {
    CloseHandle((HANDLE)bell->ear);
}

void bell_ring(Bell *bell) {
    SetEvent((HANDLE)bell->clapper);
}

void bell_wait(Bell *bell, int wait_ms) {
    WaitForSingleObject((HANDLE)bell->ear, wait_ms < 0 ? INFINITE : (DWORD)wait_ms);
}
