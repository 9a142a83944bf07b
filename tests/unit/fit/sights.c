#include "sights.h"

#include "languages.h"
#include "veteran.h"

#include "app/shell/state.h"
#include "base/languages.h"
#include "po/built_in.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_SIGHTS = 1024, MEASURES = 9, LONG_TABLE = 24, KEPT_ROWS = 6, LONGER = LANGUAGE_COUNT };

// A screen in one kind of state, and the most that it has had to show.
typedef struct {
    const Screen *screen;
    int state;
    int most[MEASURES];
} Sight;

struct Sights {
    Visitor *visitor;
    void *context;
    Sight seen[MOST_SIGHTS];
    int count, screen_count;
    Text titles;
};

Sights *sights_create(Visitor *visitor, void *context) {
    offer_built_in_languages();
    Sights *sights = allocate(1, sizeof *sights);
    sights->visitor = visitor;
    sights->context = context;
    return sights;
}

void sights_destroy(Sights *sights) {
    free(sights->titles.chars);
    free(sights);
}

int sights_screens(const Sights *sights, Text *titles) {
    if (titles)
        text_add(titles, "%s", sights->titles.chars);
    return sights->screen_count;
}

static int length(const char *text) {
    return (int)strlen(text);
}

static void measure(const View *view, int sizes[MEASURES]) {
    int widest = 0, help = 0, hints = 0, stats = 0, intros = 0;
    for (int index = 0; index < view->item_count; index++) {
        const ViewItem *item = &view->items[index];
        int width = length(item->label) + length(item->value);
        for (int i = 0; i < item->cell_count; i++)
            width += length(item->cells[i]);
        widest = MAX(widest, width);
        help = MAX(help, length(item->help));
    }
    for (int i = 0; i < view->hint_count; i++)
        hints += length(view->hints[i].label) + 4;
    for (int i = 0; i < view->stat_count; i++)
        stats += length(view->stats[i].label) + length(view->stats[i].value);
    for (int i = 0; i < view->board.intro_count; i++)
        intros += length(view->board.intros[i].help);
    const int all[MEASURES] = {length(view->title),
                               length(view->subtitle) + length(view->notice),
                               length(view->status),
                               8 * view->item_count,
                               widest,
                               help,
                               hints,
                               stats,
                               intros};
    memcpy(sizes, all, sizeof all);
}

static int state_of(const View *view) {
    const Game *game = view_has_a_game(view) ? view->board.game : NULL;
    return (game && game->snake_count > 1) + (game && game->snake_count > 2) +
           4 * (view->board.intro_count > 0) + 8 * (view->board.countdown > 0) +
           16 * view->ending.is_loss + 32 * (view->medal != 0) + 64 * view->ending.ends_match;
}

static Sight *sight_of(Sights *sights, const Screen *screen, const View *view) {
    bool knows_screen = false;
    for (Sight *sight = sights->seen; sight < sights->seen + sights->count; sight++) {
        knows_screen |= sight->screen->run == screen->run;
        if (sight->screen == screen && sight->state == state_of(view))
            return sight;
    }
    assert_true(sights->count < MOST_SIGHTS);
    if (!knows_screen)
        text_add(&sights->titles, "%d. %s\n", ++sights->screen_count, view->title);
    sights->seen[sights->count] = (Sight){.screen = screen, .state = state_of(view)};
    return &sights->seen[sights->count++];
}

static void add_to_scores(Game *game, int points) {
    for (int i = 0; game && i < game->snake_count; i++)
        game->snakes[i].score += points;
}

// What the app worded before the language changed is still in English.
static const char *reworded(const char *text, const char *english) {
    return strcmp(text, english) == 0 && !strstr(text, LONG_NAME) ? tr(text) : text;
}

// The first rows of a long table of games stand for the rest. Returns the items, to free().
static ViewItem *shorten_tables(View *view) {
    ViewItem *kept = allocate((size_t)view->item_count + 1, sizeof *kept);
    int count = 0, focus = view->focus;
    for (int i = 0, run = 0; i < view->item_count; i++) {
        run = view->items[i].cell_count > 2 ? run + 1 : 0;
        if (run <= KEPT_ROWS || view->item_count < LONG_TABLE)
            kept[count++] = view->items[i];
        focus = i == view->focus ? count - 1 : focus;
    }
    view->items = kept;
    view->item_count = count;
    view->focus = focus;
    return kept;
}

static void show_on_each_platform(Sights *sights, App *app, Sample sample, char *const english[]) {
    bool in_browser = app->in_browser, has_touch = app->has_touch;
    for (; sample.platform < PLATFORM_COUNT; sample.platform++) {
        app->in_browser = sample.platform != ON_DESKTOP;
        app->has_touch = sample.platform == ON_PHONE;
        View shown = *app_view(app, app->now);
        shown.reduced_motion = true;
        shown.title = reworded(shown.title, english[0]);
        shown.subtitle = reworded(shown.subtitle, english[1]);
        // A notice may lie on the cards of new twists, since it goes and they stay.
        shown.notice = shown.board.intro_count ? "" : reworded(shown.notice, english[2]);
        ViewItem *items = shorten_tables(&shown);
        sample.view = &shown;
        sights->visitor(&sample, sights->context);
        free(items);
    }
    app->in_browser = in_browser;
    app->has_touch = has_touch;
}

// With scores that would take hours to reach.
static void show(Sights *sights, Rig *rig, LookId look, int language, bool is_for_all_sizes) {
    const char *name = language == LONGER ? "longer" : languages[language].code;
    const char *only = getenv("SNAKE_FIT_LANGUAGE");
    if (only && !strstr(only, name))
        return;
    const View *own = view(rig);
    char *english[] = {text_copy(own->title), text_copy(own->subtitle), text_copy(own->notice)};
    Game *played = view_has_a_game(own) ? (Game *)own->board.game : NULL;
    LookId own_look = rig->app->look;
    rig->app->look = look;
    add_to_scores(played, HIGH_SCORE);
    language_use(language == LONGER ? lengthen : NULL);
    assert_true(language == LONGER || language_choose(language));

    show_on_each_platform(sights, rig->app, (Sample){NULL, ON_DESKTOP, name, is_for_all_sizes},
                          english);

    language_use(NULL);
    language_choose(LANGUAGE_ENGLISH);
    add_to_scores(played, -HIGH_SCORE);
    rig->app->look = own_look;
    for (int i = 0; i < COUNT_OF(english); i++)
        free(english[i]);
}

static bool has_grown(Sight *sight, const View *view) {
    int sizes[MEASURES];
    measure(view, sizes);
    bool has_more = false;
    for (int i = 0; i < MEASURES; i++)
        has_more |= sizes[i] > sight->most[i] + sight->most[i] / 4 + 2;
    for (int i = 0; has_more && i < MEASURES; i++)
        sight->most[i] = MAX(sight->most[i], sizes[i]);
    return has_more;
}

// Each look lays out a game in its own way. Its menus differ only in their type and their corners.
static bool has_menus_of_its_own(LookId look) {
    const Style *own = look_get(look)->style;
    for (LookId other = look + 1; other < LOOK_COUNT; other++) {
        const Style *style = look_get(other)->style;
        if (style->is_soft == own->is_soft && style->is_monospaced == own->is_monospaced &&
            style->is_lettered == own->is_lettered)
            return look == LOOK_LCD;
    }
    return true;
}

// LOOK_LCD has the widest type.
void sights_take(Sights *sights, Rig *rig) {
    const View *shown = view(rig);
    int known = sights->count;
    bool has_game = view_has_a_game(shown), is_menu = shown->layout == LAYOUT_MENU;
    bool has_more = has_grown(sight_of(sights, top_page(rig->app)->screen, shown), shown);
    bool is_new = sights->count > known;
    for (LookId look = 0; look < LOOK_COUNT; look++)
        if ((is_new && (!is_menu || has_menus_of_its_own(look))) || (has_more && look == LOOK_LCD))
            show(sights, rig, look, LONGER, has_game || (is_new && look == LOOK_LCD));
    for (int language = 0; language < LANGUAGE_COUNT; language++)
        if (is_new || (has_more && has_game))
            show(sights, rig, language == LANGUAGE_ENGLISH ? LOOK_CLASSIC : LOOK_LCD, language,
                 is_new && has_game);
}
