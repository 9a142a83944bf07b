// The campaign's map, a world at a time.
#include "app/screens/editor/editor.h"
#include "app/screens/screens.h"
#include "app/screens/standing.h"
#include "app/screens/wording.h"
#include "app/services/career.h"

#include <stdlib.h>

typedef struct {
    int chosen, came_from; // in `stages`
    Time chosen_at;
    bool seeks_next; // the first stage without a medal is yet to be chosen
    Game *start;     // of the chosen stage, or NULL until it is shown
} Map;

static void release(void *state) {
    Map *map = state;
    game_destroy(map->start);
}

static Map *map_of(App *app) {
    static const Module module = {sizeof(Map), release};
    return app_state(app, &module);
}

// For WORLD_COUNT, the number of stages.
static int first_stage_of(int world) {
    int first = 0;
    while (first < STAGE_COUNT && (int)stages[first].world < world)
        first++;
    return first;
}

static int item_of_stage(int stage) {
    return WORLD_COUNT + stage - first_stage_of((int)stages[stage].world);
}

static void set_chosen(App *app, int stage) {
    Map *map = map_of(app);
    if (stage == map->chosen)
        return;
    game_destroy(map->start);
    *map = (Map){.chosen = stage, .came_from = map->chosen, .chosen_at = app_now(app)};
}

static void choose(App *app, int stage) {
    stage = CLAMP(stage, 0, STAGE_COUNT - 1);
    set_chosen(app, stage);
    app_set_focus(app, item_of_stage(stage));
}

// At its first stage without a medal.
static void choose_world(App *app, const Career *career, int world) {
    if (world < 0 || world >= WORLD_COUNT)
        return;
    int stage = first_stage_of(world), end = first_stage_of(world + 1);
    while (stage < end && career->medals[stage])
        stage++;
    choose(app, stage < end ? stage : first_stage_of(world));
}

void campaign_play(App *app, const CampaignStage *stage) {
    Rules rules;
    uint32_t seed = stage_rules(stage, &rules);
    set_chosen(app, (int)(stage - stages));
    play_start(app, &(Launch){.rules = &rules, .seed = &seed});
}

static const char *lock_text(Ui *ui, const Career *career, WorldId world) {
    int more = career_lacks(career, world);
    return ui_format(ui, tr_count("%d more medal opens %s.", "%d more medals open %s.", more), more,
                     world_title(world));
}

static void play_if_open(App *app, Ui *ui, const Career *career, int stage) {
    if (career_opens(career, stage))
        campaign_play(app, &stages[stage]);
    else
        app_notify(app, "%s", lock_text(ui, career, stages[stage].world));
}

// A world has the least medal that all its stages have.
static void run_world(App *app, Ui *ui, const Career *career, WorldId world) {
    int first = first_stage_of((int)world), end = first_stage_of((int)world + 1), won = 0;
    Medal least = MEDAL_GOLD;
    for (int i = first; i < end; i++) {
        won += career->medals[i] != MEDAL_NONE;
        least = MIN(least, career->medals[i]);
    }
    bool is_locked = career_lacks(career, world) > 0;
    if (ui_button(ui, world_title(world),
                  is_locked ? tr("locked") : ui_format(ui, "%d/%d", won, end - first),
                  is_locked ? lock_text(ui, career, world) : ""))
        choose_world(app, career, (int)world);
    ui_last(ui)->on = world == ui->view.campaign.world;
    ui_last(ui)->is_locked = is_locked;
    ui_last(ui)->medal = least;
}

// All that the map shows of the chosen stage, for a screen reader.
static const char *spoken_details(Ui *ui) {
    const View *view = &ui->view;
    const char *text = ui_format(ui, tr("%s."), view->status);
    if (*view->campaign.twists)
        text = then_text(ui, text, ui_format(ui, tr("%s."), view->campaign.twists));
    for (const Stat *stat = view->stats; stat < view->stats + view->stat_count; stat++)
        text = then_text(ui, text, ui_format(ui, tr("%s: %s."), stat->label, stat->value));
    return text;
}

static void run_stage(App *app, Ui *ui, const Career *career, int stage) {
    bool is_chosen = stage == map_of(app)->chosen, is_open = career_opens(career, stage);
    bool is_used = ui_button(ui, ui_format(ui, tr("%d. %s"), stage + 1, tr(stages[stage].title)),
                             is_open ? medal_label(career->medals[stage]) : tr("locked"),
                             is_chosen ? spoken_details(ui) : "");
    ui_last(ui)->on = is_chosen;
    ui_last(ui)->is_locked = !is_open;
    ui_last(ui)->medal = career->medals[stage];
    // A finger cannot hover, so its first tap only shows the stage.
    if (is_used && is_chosen)
        play_if_open(app, ui, career, stage);
    else if (is_used)
        choose(app, stage);
}

static const char *twists_text(Ui *ui, TwistSet twists) {
    const char *text = "";
    for (int id = 0; id < TWIST_COUNT; id++)
        if (twists_have(twists, id))
            text = ui_format(ui, "%s%s%s", text, *text ? tr(", ") : "", twist_label(id));
    // Translators: %s is a list of twists.
    return *text ? ui_format(ui, tr("With %s"), text) : "";
}

static void show_chosen(App *app, Ui *ui, const Career *career) {
    Map *map = map_of(app);
    const CampaignStage *stage = &stages[map->chosen];
    if (!map->start) {
        Rules rules;
        uint32_t seed = stage_rules(stage, &rules);
        map->start = game_create(&rules, seed);
    }
    const Rules *rules = &map->start->rules;
    ui->view.board = view_of_board(map->start, NULL).board;
    for (int i = 1; i < rules->snakes; i++)
        ui->view.board.seats[i] = rules_seat(rules, i);
    char *task = task_describe(&rules->level);
    ui->view.status = ui_format(ui, "%s", task);
    free(task);

    int first = first_stage_of((int)stage->world);
    ui->view.campaign = (CampaignView){
        .world = stage->world,
        .first_stage = first,
        .stage_count = first_stage_of((int)stage->world + 1) - first,
        .chosen = map->chosen - first,
        .came_from = stages[map->came_from].world == stage->world ? map->came_from - first : -1,
        .chosen_at = map->chosen_at,
        .twists = twists_text(ui, rules->twists)};
    medal_stat(ui, MEDAL_GOLD, stage->medals.gold_ms);
    medal_stat(ui, MEDAL_SILVER, stage->medals.silver_ms);
    if (career->best_ms[map->chosen])
        ui_stat(ui, STAT_BEST, tr("Best"), stopwatch_text(ui, career->best_ms[map->chosen]));
}

static const char *summary(Ui *ui, const Career *career) {
    const char *tally = ui_format(ui, tr("%d of %d medals."), career->medal_count, STAGE_COUNT);
    for (WorldId world = ui->view.campaign.world; world < WORLD_COUNT; world++)
        if (career_lacks(career, world))
            return then_text(ui, tally, lock_text(ui, career, world));
    return tally;
}

static void run_keys(App *app, Ui *ui, const Career *career) {
    int chosen = map_of(app)->chosen, world = (int)stages[chosen].world;
    Direction way = key_direction(app_bindings(app), ui->event.key);
    if (way != DIR_NONE && ui_key(ui, ui->event.key, NULL)) {
        if (way == DIR_LEFT || way == DIR_RIGHT)
            choose(app, chosen + (way == DIR_LEFT ? -1 : 1));
        else
            choose_world(app, career, world + (way == DIR_UP ? -1 : 1));
    }
    int leap = ui_key(ui, PRESS_PAGE_DOWN, NULL) - ui_key(ui, PRESS_PAGE_UP, NULL);
    if (leap)
        choose_world(app, career, world + leap);
    if (ui_key(ui, PRESS_HOME, NULL))
        choose(app, first_stage_of(world));
    if (ui_key(ui, PRESS_END, NULL))
        choose(app, first_stage_of(world + 1) - 1);
    if (!app_has_touch(app))
        ui_advice(ui, tr("Arrows"), tr("move"));
    if (ui_key(ui, app_shortcut(app, 'e'), tr("edit a copy"))) {
        Level level;
        campaign_level(&level, stages[chosen].number - 1);
        editor_open(app, &level, NULL);
    }
    if (career->medals[STAGE_COUNT - 1] && ui_key(ui, app_shortcut(app, 'f'), tr("ending")))
        app_open(app, &finale_screen);
}

// The chosen stage follows the focus, as a pointer or Tab moves that.
static void follow_focus(App *app, const Ui *ui) {
    const Map *map = map_of(app);
    int world = (int)stages[map->chosen].world;
    int stage = first_stage_of(world) + app_focus(app) - WORLD_COUNT;
    if (ui->event.item == NO_ITEM && app_focus(app) >= WORLD_COUNT &&
        stage < first_stage_of(world + 1))
        set_chosen(app, stage);
}

static void run(App *app, Ui *ui) {
    Career career = career_of(app);
    follow_focus(app, ui);
    show_chosen(app, ui, &career);
    const CampaignView *shown = &ui->view.campaign;
    ui->view.look = app_look(app, MODE_CLASSIC);
    show_world(ui, shown->world);
    ui->view.music = (Music){shown->world, app_settings(app)->music};
    ui_title(ui, tr("Campaign"), summary(ui, &career));
    // A screen reader says this line whenever it changes.
    ui->view.score_line = world_title(shown->world);

    for (WorldId world = 0; world < WORLD_COUNT; world++)
        run_world(app, ui, &career, world);
    for (int i = 0; i < shown->stage_count; i++)
        run_stage(app, ui, &career, shown->first_stage + i);
    int chosen = shown->first_stage + shown->chosen;
    bool is_open = career_opens(&career, chosen);
    if (ui_button(ui, is_open ? tr("Play") : tr("Locked"), "", ""))
        play_if_open(app, ui, &career, chosen);
    ui_last(ui)->is_locked = !is_open;
    run_keys(app, ui, &career);
}

// Coming back from a stage, the map is still at that one.
static void enter(App *app) {
    map_of(app)->seeks_next = app_focus(app) == 0;
    app_set_focus(app, item_of_stage(map_of(app)->chosen));
}

static Time advance(App *app) {
    Career career = career_of(app);
    if (map_of(app)->seeks_next && career.is_ready) {
        map_of(app)->seeks_next = false;
        if (career_next(&career) >= 0)
            choose(app, career_next(&career));
    }
    return TIME_NEVER;
}

// Once the player has done anything, the choice is theirs.
static bool input(App *app, const Input *input) {
    if (input->kind <= INPUT_TEXT && input->kind != INPUT_POINT)
        map_of(app)->seeks_next = false;
    return false;
}

const Screen campaign_screen = {LAYOUT_MAP, run, .input = input, .enter = enter,
                                .advance = advance};
