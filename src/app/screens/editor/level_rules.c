// The rules that a level brings with it: all that version 2 of its file can say.
#include "app/screens/custom_game.h"
#include "app/screens/editor/workbench.h"
#include "app/screens/seating.h"
#include "app/screens/wording.h"
#include "app/services/gallery.h"
#include "formats/level_settings.h"

#include <stdlib.h>

enum { USUAL_GOAL = 10, USUAL_SURVIVAL_MS = 60000, TASK_COUNT = TASK_FILL + 1 };

const char *task_label(Task task) {
    static const char *const labels[TASK_COUNT] = {[TASK_RACE] = N_("beat rivals"),
                                                   [TASK_SURVIVE] = N_("survive"),
                                                   [TASK_COLLECT] = N_("collect"),
                                                   [TASK_EAT] = N_("eat"),
                                                   [TASK_FILL] = N_("fill the board")};
    return tr(labels[task]);
}

static const char *task_help(Task task) {
    static const char *const helps[TASK_COUNT] = {
        [TASK_RACE] = N_("Reach the goal first, or outlive them. Each needs a start."),
        [TASK_SURVIVE] = N_("Stay alive until the time is up. Each food shortens it."),
        [TASK_COLLECT] = N_("Eat the food that you have placed. No more comes."),
        [TASK_EAT] = N_("Eat so many foods. Place some, and the task can be to collect them."),
        [TASK_FILL] = N_("Grow until there is no room left.")};
    return tr(helps[task]);
}

// A level has no field for its task, which follows from these.
static void set_task(Level *level, Task task) {
    bool has_goal = task == TASK_EAT || task == TASK_RACE;
    level->goal = !has_goal ? 0 : level->goal ? level->goal : USUAL_GOAL;
    level->survive_ms = task == TASK_SURVIVE ? USUAL_SURVIVAL_MS : 0;
    level->rival_count = task == TASK_RACE;
    level->rivals[0] = SEAT_MEDIUM;
    if (task == TASK_COLLECT)
        level->foods = 0;
    else if (!level_serves_food(level))
        level->foods = 1;
}

static bool run_task(Ui *ui, Level *level, bool has_food) {
    Task task = level_task(level);
    int step = ui_choice(ui, tr("Task"), task_label(task), task_help(task));
    if (step) {
        // Backward through Task, which goes from the plainest to the richest.
        int next = cycled((int)task, -step, TASK_COUNT);
        set_task(level, (Task)(next == TASK_COLLECT && !has_food ? next - step : next));
    } else if (task == TASK_SURVIVE) {
        step = ui_choice(ui, tr("Time"), duration_text(ui, level->survive_ms), "");
        if (step)
            level->survive_ms =
                1000 * stepped(level->survive_ms / 1000, step, 5, MAX_LEVEL_MS / 1000, 5);
    } else if (task != TASK_FILL) {
        const char *none = level_serves_food(level) ? tr("none") : tr("all of it");
        step = ui_choice(ui, tr("Goal"), level->goal ? foods_text(ui, level->goal) : none, "");
        level->goal = stepped(level->goal, step, task == TASK_EAT, MAX_GOAL, 1);
    }
    return step;
}

// Only the last can be taken away, and only the one after it added.
static bool run_rivals(Ui *ui, Level *level) {
    for (int i = 0; level->rival_count && i < MIN(level->rival_count + 1, MAX_SNAKES - 1); i++) {
        int skill = i < level->rival_count ? (int)level->rivals[i] : SEAT_HUMAN;
        int step = ui_choice(ui, ui_format(ui, tr("Rival %d"), i + 1),
                             skill ? seat_label((Seat)skill) : tr("none"),
                             tr("You have the highest start, and the rivals those after it."));
        if (!step)
            continue;
        skill = cycled(skill, step, SEAT_HARD + 1);
        if (!skill && (i == 0 || i < level->rival_count - 1))
            skill = cycled(skill, step, SEAT_HARD + 1);
        level->rivals[i] = (Seat)skill;
        level->rival_count = skill ? MAX(level->rival_count, i + 1) : i;
        return true;
    }
    return false;
}

// Among the speeds, the player's own stands just after the usual one.
static int next_speed(int ms, int step) {
    int usual = mode_get(MODE_CLASSIC)->tick_ms;
    int next = stepped(ms ? ms : usual, step, MIN_TICK_MS, MAX_TICK_MS, 5);
    if (!ms)
        return step < 0 ? usual : next;
    return (step > 0 ? ms : next) == usual ? 0 : next;
}

static bool run_pace(Ui *ui, Level *level) {
    int ms = level->tick_ms;
    // Translators: the speed that the player has set.
    int step = ui_choice(ui, tr("Tick"), ms ? ui_format(ui, tr("%d ms"), ms) : tr("the player's"),
                         tr("Shorter is faster."));
    if (step)
        level->tick_ms = next_speed(ms, step);
    // Translators: as many foods as the mode has.
    const char *unset = level_serves_food(level) ? tr("the mode's") : tr("none");
    int more = ui_choice(ui, tr("Foods"), level->foods ? number_text(ui, level->foods) : unset,
                         tr("Served at once, beside any that you have placed."));
    level->foods = stepped(level->foods, more, 0, MAX_FOODS, 1);
    return step || more;
}

static LevelSetting *typed_setting(App *app) {
    static const Module module = {sizeof(LevelSetting), NULL};
    return app_state(app, &module);
}

// No text takes the setting away.
static bool take_setting(App *app, const char *text, Error *error) {
    Level level = editor_of(app)->draft.sketch;
    LevelSetting setting = *typed_setting(app);
    level.has_seed &= setting != SETTING_SEED;
    level.medals.gold_ms *= setting != SETTING_GOLD;
    level.medals.silver_ms *= setting != SETTING_SILVER;
    if (setting == SETTING_HINT)
        level.hint[0] = '\0';
    char *value = text_copy(text);
    bool is_sound = !*value || level_setting_read(&level, setting, value, error);
    free(value);
    if (is_sound)
        draft_change(&editor_of(app)->draft, &level);
    return is_sound;
}

// The label and the help must last for ever.
static void typed_button(App *app, Ui *ui, LevelSetting setting, const char *label,
                         const char *value, const char *help) {
    if (!ui_button(ui, label, *value ? value : tr("none"), help))
        return;
    *typed_setting(app) = setting;
    prompt_open(app, label, help, label, value, take_setting);
}

// As level_setting_read() takes it, in any language.
static const char *medal_time(Ui *ui, int ms) {
    if (!ms)
        return "";
    return ms % 10 ? ui_format(ui, "%d.%03d s", ms / 1000, ms % 1000)
                   : ui_format(ui, "%d.%02d s", ms / 1000, ms % 1000 / 10);
}

static void run_typed(App *app, Ui *ui, const Level *level) {
    typed_button(app, ui, SETTING_SEED, tr("Seed"),
                 level->has_seed ? ui_format(ui, "%lu", (unsigned long)level->seed) : "",
                 tr("With a number, the food comes alike in every game."));
    typed_button(app, ui, SETTING_GOLD, tr("Gold"), medal_time(ui, level->medals.gold_ms),
                 tr("The seconds in which to finish for gold."));
    typed_button(app, ui, SETTING_SILVER, tr("Silver"), medal_time(ui, level->medals.silver_ms),
                 tr("The seconds in which to finish for silver."));
    typed_button(app, ui, SETTING_HINT, tr("Hint"), ui_format(ui, "%s", level->hint),
                 tr("One line, shown before the first move."));
}

static void toggle_twist(App *app, int id) {
    Level level = editor_of(app)->draft.sketch;
    TwistSet all = level_twists(&level), clashing = all & twists_refused_by(TWIST_BIT(id));
    for (int other = 0; other < TWIST_COUNT && !twists_have(all, id); other++) {
        if (twists_have(clashing, other)) {
            app_notify(app, tr("It cannot go with %s"), twist_label(other));
            return;
        }
    }
    if (id == TWIST_WRAP)
        level.wrap = !level.wrap;
    else if (twists_have(all & ~level.twists, id))
        app_notify(app, tr("It comes with a piece that you have placed"));
    else
        level.twists ^= TWIST_BIT(id);
    draft_change(&editor_of(app)->draft, &level);
}

static void run_twists(App *app, Ui *ui) {
    ui_title(ui, tr("The level's twists"), "");
    for (int id = 0; id < TWIST_COUNT; id++) {
        bool on = twists_have(level_twists(&editor_of(app)->draft.level), id);
        if (ui_toggle(ui, ui_capital(ui, twist_label(id)), &on, twist_help(id)))
            toggle_twist(app, id);
        gallery_show(app, ui,
                     (Subject){&(Rules){.twists = TWIST_BIT(id)}, .is_staged = true, .scene = id});
    }
}

static void run(App *app, Ui *ui) {
    static const Screen twists = {LAYOUT_MENU, run_twists, .advance = editor_advance};
    Editor *editor = editor_of(app);
    Draft *draft = &editor->draft;
    Level level = draft->sketch;
    if (run_task(ui, &level, level_count_pieces(&level, PIECE_FOOD) > 0) ||
        run_rivals(ui, &level) || run_pace(ui, &level))
        draft_change(draft, &level);
    // It stands under all that can cause it, so that nothing moves under a finger.
    if (*draft->problem.error.text)
        ui_text(ui, ui_capital(ui, draft->problem.error.text));
    if (ui_button(ui, tr("Twists"), twists_text(ui, level_twists(&draft->level)), ""))
        app_open(app, &twists);
    run_typed(app, ui, &level);
    ui_title(ui, tr("Rules"),
             editor->tried_ms
                 ? ui_format(ui, tr("Your last try took %s."), seconds_text(ui, editor->tried_ms))
                 : "");
}

const Screen editor_rules_screen = {LAYOUT_MENU, run, .advance = editor_advance};
