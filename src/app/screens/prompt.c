// Asks for one line of text.
#include "app/screens/screens.h"

#include <string.h>

static void accept(App *app) {
    char *text = app->prompt.text + strspn(app->prompt.text, " ");
    for (size_t length = strlen(text); length > 0 && text[length - 1] == ' ';)
        text[--length] = '\0';
    Error error;
    app->notice[0] = '\0'; // it may be about an earlier answer
    if (app->prompt.answer(app, text, &error))
        app_back(app);
    else
        app_notify(app, "%s", error.text);
}

static void run(App *app, Ui *ui) {
    ui_title(ui, app->prompt.title, app->prompt.subtitle);
    if (ui_field(ui, app->prompt.label, app->prompt.text, sizeof app->prompt.text))
        accept(app);
    if (ui_button(ui, "OK", "", ""))
        accept(app);
    if (ui_button(ui, "Cancel", "", "") || ui_key(ui, PRESS_ESCAPE, "cancel"))
        app_back(app);
}

void prompt_open(App *app, const char *title, const char *subtitle, const char *label,
                 const char *text, PromptAnswer answer) {
    static const Screen screen = {.layout = LAYOUT_MENU, .run = run};
    app->prompt.title = title;
    app->prompt.subtitle = subtitle;
    app->prompt.label = label;
    app->prompt.answer = answer;
    text_clean(app->prompt.text, sizeof app->prompt.text, text);
    app_open(app, &screen);
}
