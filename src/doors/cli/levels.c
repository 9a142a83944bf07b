// `snake level check` and `snake level list`.
#include "cli/commands.h"
#include "formats/campaign.h"
#include "formats/level_file.h"
#include "host/load.h"

static int count_walls(const Level *level) {
    int count = 0;
    for (int y = 0; y < level->height; y++)
        for (int x = 0; x < level->width; x++)
            count += level_has_wall(level, (Point){x, y});
    return count;
}

// The two mouths of a two-way warp are one warp.
static int count_warps(const Level *level) {
    int halves = 0;
    for (int i = 0; i < level->warp_count; i++)
        halves += level->warps[i].kind == WARP_TWO_WAY ? 1 : 2;
    return halves / 2;
}

static json_t *number_or_null(int64_t number, bool is_there) {
    return is_there ? json_integer(number) : json_null();
}

// The fields that the two commands share. Takes the object, and returns it.
static json_t *with_task(json_t *object, const Level *level, MedalTimes medals, bool has_seed) {
    json_t *twists = json_array(), *rivals = json_array();
    for (int id = 0; id < TWIST_COUNT; id++)
        if (twists_have(level_twists(level), id))
            json_array_append_new(twists, json_string(twist_name(id)));
    for (int i = 0; i < level->rival_count; i++)
        json_array_append_new(rivals, json_string(seat_name(level->rivals[i])));
    json_object_update_new(
        object, json_pack("{si so so so so ss so so}", "goal", level_goal(level), "twists", twists,
                          "seed", number_or_null(level_seed(level), has_seed), "gold_ms",
                          number_or_null(medals.gold_ms, medals.gold_ms), "silver_ms",
                          number_or_null(medals.silver_ms, medals.silver_ms), "task",
                          task_name(level_task(level)), "survive_ms",
                          number_or_null(level->survive_ms, level->survive_ms), "rivals", rivals));
    return object;
}

ExitStatus run_level_check(const Options *options) {
    Level level;
    Error error;
    if (!load_level(&level, options->file, &error))
        return report(EXIT_FAILED, &error);
    json_t *facts = json_pack("{ss si si si si si}", "name", level.name, "width", level.width,
                              "height", level.height, "walls", count_walls(&level), "starts",
                              level.start_count, "warps", count_warps(&level));
    print_json(level_format(&level) > 1 ? with_task(facts, &level, level.medals, level.has_seed)
                                        : facts);
    return finish_output();
}

ExitStatus run_level_list(const Options *options) {
    (void)options;
    for (const CampaignStage *stage = stages; stage < stages + campaign_count(); stage++) {
        Level level;
        char name[LEVEL_TEXT_SIZE];
        campaign_level(&level, stage->number - 1);
        campaign_spell(name, level.name);
        json_t *line =
            with_task(json_pack("{ss ss}", "name", name, "world", world_name(stage->world)), &level,
                      stage->medals, true);
        json_object_set_new(line, "number", json_integer(stage->number));
        print_json(line);
    }
    return finish_output();
}
