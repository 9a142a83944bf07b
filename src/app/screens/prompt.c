// Asks for one line of text.
#include "app/screens/screens.h"

#include <string.h>

static const Screen screen;

typedef struct {
    const char *title, *subtitle, *label;
    char text[URL_SIZE];
    PromptAnswer *answer;
} Prompt;

static Prompt *prompt_of(App *app) {
    static const Module module = {sizeof(Prompt), NULL};
    return app_state(app, &module);
}

static void accept(App *app) {
    Prompt *prompt = prompt_of(app);
    char *text = prompt->text + strspn(prompt->text, " ");
    for (size_t length = strlen(text); length > 0 && text[length - 1] == ' ';)
        text[--length] = '\0';
    Error error;
    app_notify(app, "%s", ""); // the last one may be about an earlier answer
    if (prompt->answer(app, text, &error))
        app_close(app, &screen);
    else
        app_notify(app, "%s", error.text);
}

static void run(App *app, Ui *ui) {
    Prompt *prompt = prompt_of(app);
    ui_title(ui, prompt->title, prompt->subtitle);
    if (ui_field(ui, prompt->label, prompt->text, sizeof prompt->text))
        accept(app);
    if (ui_button(ui, tr("OK"), "", ""))
        accept(app);
    if (ui_button(ui, tr("Cancel"), "", "") || ui_key(ui, PRESS_ESCAPE, tr("cancel")))
        app_back(app);
}

static const Screen screen = {.layout = LAYOUT_MENU, .run = run};

void prompt_open(App *app, const char *title, const char *subtitle, const char *label,
                 const char *text, PromptAnswer *answer) {
    Prompt *prompt = prompt_of(app);

    prompt->title = title;
    prompt->subtitle = subtitle;
    prompt->label = label;
    prompt->answer = answer;
    text_clean(prompt->text, sizeof prompt->text, text);
    app_open(app, &screen);
}
