// The secret that holds the player's name, and carrying it to another device.
#include "app/screens/screens.h"

typedef struct {
    char secret[SECRET_SIZE];
    Error problem;
} SecretOnShow;

static SecretOnShow *shown_of(App *app) {
    static const Module module = {sizeof(SecretOnShow), NULL};
    return app_state(app, &module);
}

static void take_secret(App *app, const Request *request, const Reply *reply) {
    SecretOnShow *shown = shown_of(app);
    shown->problem = reply->message;
    if (reply->failed || !parse_secret(reply->text, shown->secret, &shown->problem))
        shown->secret[0] = '\0';
    else if (request->text)
        app_notify(app, "%s", tr("This device now has that secret"));
}

static bool take_typed(App *app, const char *text, Error *error) {
    char secret[SECRET_SIZE];
    if (!parse_secret(text, secret, error))
        return false;
    app_request(app, (Request){.kind = REQUEST_SECRET, .text = text_copy(secret)}, take_secret);
    return true;
}

static void run(App *app, Ui *ui) {
    const SecretOnShow *shown = shown_of(app);
    const char *s = shown->secret;
    const char *spaced =
        *s ? ui_format(ui, "%.4s %.4s %.4s %.4s %.4s %.4s", s, s + 4, s + 8, s + 12, s + 16, s + 20)
           : "";
    ui_title(ui, tr("Your secret"), "");
    if (*s && ui_button(ui, spaced, tr("copy"), ""))
        share_text(app, spaced);
    ui_text(ui, shown->problem.text[0]
                    ? ui_capital(ui, shown->problem.text)
                    : tr("It holds your name on the leaderboard, and lets you remove your entries. "
                         "Enter it on your other devices, and show it to nobody."));
    if (ui_button(ui, tr("Enter another"), "", tr("The secret from your other device.")))
        prompt_open(app, tr("Another secret"),
                    tr("It replaces this one, so first note this one down if it holds a name."),
                    tr("Secret"), "", take_typed);
}

void secret_button(App *app, Ui *ui) {
    static const Screen screen = {.layout = LAYOUT_MENU, .run = run};
    if (*app_server(app) &&
        ui_button(ui, tr("Your secret"), "", tr("To use your name on another device."))) {
        app_request(app, (Request){.kind = REQUEST_SECRET}, take_secret);
        app_open(app, &screen);
    }
}
