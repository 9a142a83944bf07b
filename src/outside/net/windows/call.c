#include "net/windows/call.h"

#include "net/transfer.h"
#include "os/windows/win32.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool open_session(Call *call) {
    call->session = WinHttpOpen(L"snake", WINHTTP_ACCESS_TYPE_AUTOMATIC_PROXY, NULL, NULL, 0);
    return call->session &&
           WinHttpSetTimeouts(call->session, CONNECT_SECONDS * 1000, CONNECT_SECONDS * 1000,
                              STALL_SECONDS * 1000, STALL_SECONDS * 1000);
}

static bool open_request(Call *call, const wchar_t *url, bool posts) {
    wchar_t host[256];
    // With no room of its own, the path points into the URL, and so goes on with the query.
    URL_COMPONENTS parts = {.dwStructSize = sizeof parts,
                            .lpszHostName = host,
                            .dwHostNameLength = ARRAYSIZE(host),
                            .dwUrlPathLength = 1};
    if (!WinHttpCrackUrl(url, 0, 0, &parts))
        return false;
    call->connection = WinHttpConnect(call->session, host, parts.nPort, 0);
    if (!call->connection)
        return false;
    DWORD flags = WINHTTP_FLAG_ESCAPE_DISABLE_QUERY |
                  (parts.nScheme == INTERNET_SCHEME_HTTPS ? WINHTTP_FLAG_SECURE : 0);
    call->request = WinHttpOpenRequest(call->connection, posts ? L"POST" : L"GET",
                                       parts.lpszUrlPath, NULL, NULL, NULL, flags);
    DWORD unwanted = WINHTTP_DISABLE_REDIRECTS | WINHTTP_DISABLE_COOKIES;
    return call->request && WinHttpSetOption(call->request, WINHTTP_OPTION_DISABLE_FEATURE,
                                             &unwanted, sizeof unwanted);
}

bool call_open(Call *call, const char *url, bool posts) {
    *call = (Call){0};
    wchar_t *wide = win32_widen(url);
    bool opened = open_session(call) && open_request(call, wide, posts);
    DWORD cause = GetLastError();
    free(wide);
    SetLastError(cause);
    return opened;
}

bool call_send(Call *call, const char *json) {
    const wchar_t *header = json ? L"Content-Type: application/json" : NULL;
    DWORD size = json ? (DWORD)strlen(json) : 0;
    return WinHttpSendRequest(call->request, header, json ? (DWORD)-1 : 0, (void *)json, size, size,
                              0) &&
           WinHttpReceiveResponse(call->request, NULL);
}

long call_status(const Call *call) {
    DWORD status = 0, size = sizeof status;
    WinHttpQueryHeaders(call->request, WINHTTP_QUERY_STATUS_CODE | WINHTTP_QUERY_FLAG_NUMBER, NULL,
                        &status, &size, NULL);
    return (long)status;
}

bool call_explain_failure(const char *server, Error *error) {
    DWORD code = GetLastError();
    char why[256] = "";
    DWORD length = FormatMessageA(FORMAT_MESSAGE_FROM_HMODULE | FORMAT_MESSAGE_FROM_SYSTEM |
                                      FORMAT_MESSAGE_IGNORE_INSERTS | FORMAT_MESSAGE_MAX_WIDTH_MASK,
                                  GetModuleHandleA("winhttp.dll"), code, 0, why, sizeof why, NULL);
    while (length > 0 && strchr(". \r\n", why[length - 1]))
        why[--length] = '\0';
    if (length == 0)
        snprintf(why, sizeof why, "WinHTTP %lu", code);
    return fail(error, "cannot reach %s: %s", server, why);
}

void call_close(Call *call) {
    HINTERNET handles[] = {call->request, call->connection, call->session};
    for (size_t i = 0; i < ARRAYSIZE(handles); i++)
        if (handles[i])
            WinHttpCloseHandle(handles[i]);
}
