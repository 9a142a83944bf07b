#include "net/transfer.h"

#include "net/windows/call.h"
#include "os/clock.h"
#include "os/windows/win32.h"

static bool read_header(const Call *call, const wchar_t *name, Path *value) {
    wchar_t wide[1024];
    DWORD size = sizeof wide;
    return WinHttpQueryHeaders(call->request, WINHTTP_QUERY_CUSTOM, name, wide, &size, NULL) &&
           win32_narrow(value, wide);
}

static void read_head(const Call *call, Response *response) {
    Path value;
    response->status = call_status(call);
    response->from_leaderboard = read_header(call, L"Snake-Leaderboard", &value);
    if (response->status / 100 == 3 && read_header(call, L"Location", &value))
        text_clean(response->redirect, sizeof response->redirect, value.text);
}

static bool read_body(const Call *call, Response *response, Time deadline) {
    while (clock_now() < deadline) {
        char block[8192];
        DWORD size = 0;
        if (!WinHttpReadData(call->request, block, sizeof block, &size))
            return false;
        response->is_cut = size > response->limit - response->body.length;
        if (size == 0 || response->is_cut)
            return true;
        text_append(&response->body, block, size);
    }
    SetLastError(ERROR_WINHTTP_TIMEOUT);
    return false;
}

TransferResult transfer(const char *server, const char *url, const char *json, Response *response,
                        Error *error) {
    Time deadline = clock_now() + MILLISECONDS(TOTAL_SECONDS * 1000);
    Call call;
    bool answered = call_open(&call, url, json != NULL) && call_send(&call, json) &&
                    read_body(&call, response, deadline);
    bool is_bad_url = GetLastError() == ERROR_WINHTTP_INVALID_URL;
    if (answered)
        read_head(&call, response);
    else
        call_explain_failure(server, error);
    call_close(&call);
    return answered ? TRANSFER_ANSWERED : is_bad_url ? TRANSFER_BAD_URL : TRANSFER_UNREACHABLE;
}
