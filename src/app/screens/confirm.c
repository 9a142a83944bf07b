// Asks before something that cannot be undone.
#include "app/screens/screens.h"

#include <stdlib.h>

typedef struct {
    char *title, *subtitle, *verb;
    void (*confirmed)(App *app);
} Confirmation;

static void release(void *state) {
    Confirmation *question = state;
    free(question->title);
    free(question->subtitle);
    free(question->verb);
}

static Confirmation *question_of(App *app) {
    static const Module module = {sizeof(Confirmation), release};
    return app_state(app, &module);
}

static void run(App *app, Ui *ui) {
    const Confirmation *question = question_of(app);
    ui_title(ui, question->title, question->subtitle);
    // First, so that a second Enter or a double tap does no harm.
    if (ui_button(ui, tr("Cancel"), "", "") || ui_key(ui, PRESS_ESCAPE, tr("cancel")))
        app_back(app);
    if (ui_button(ui, question->verb, "", "")) {
        app_back(app);
        question->confirmed(app);
    }
}

void confirm_open(App *app, const char *title, const char *subtitle, const char *verb,
                  void (*confirmed)(App *app)) {
    static const Screen screen = {.layout = LAYOUT_MENU, .run = run};
    Confirmation *question = question_of(app);
    release(question);
    *question = (Confirmation){text_copy(title), text_copy(subtitle), text_copy(verb), confirmed};
    app_open(app, &screen);
}
