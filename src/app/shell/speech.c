// Which language the app speaks.
#include "app/shell/state.h"

#include "base/languages.h"

int app_system_language(const App *app) {
    return app->system_language;
}

bool app_can_show(const App *app, int language) {
    return !app->can_show || app->can_show(app->letter_context, languages[language].letters);
}

static int wanted(const App *app) {
    int language = app->settings.language ? app->settings.language - 1 : app->system_language;
    return app_can_show(app, language) ? language : LANGUAGE_ENGLISH;
}

static void take_words(App *app, const Request *request, const Reply *reply) {
    int language = (int)request->context;
    if (language != wanted(app) || language_choose(language))
        return;
    // Someone who did not ask for it need not hear of it at every start.
    if (app->settings.language)
        app_notify(app, tr("%s cannot be loaded: %s"), languages[language].name,
                   reply->failed ? reply->message.text : tr("its file is cut short or damaged"));
}

void app_follow_language(App *app) {
    int language = wanted(app);
    if (language_choose(language))
        return;
    app_request(app,
                (Request){.kind = REQUEST_LOAD_WORDS,
                          .key = text_copy(languages[language].code),
                          .context = language},
                take_words);
}

void app_check_letters(App *app, LetterCheck *can_show, void *context) {
    app->can_show = can_show;
    app->letter_context = context;
    if (!app_can_show(app, language_chosen()))
        language_choose(LANGUAGE_ENGLISH);
}
