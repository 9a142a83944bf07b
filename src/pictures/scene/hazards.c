// Cells that are about to be deadly, and those that a blast has just hit.
#include "scene/art/art.h"

void draw_threats(const Stage *stage) {
    const Game *game = stage->game;
    if (!(game->traits & TRAIT_THREATENS))
        return;
    for (int y = stage->first.y; y <= stage->last.y; y++) {
        for (int x = stage->first.x; x <= stage->last.x; x++) {
            Cell cell = y * game->board.width + x;
            Threat threat = game_threat(game, cell);
            // A letter or a few dots would spoil whatever else is on the cell.
            bool is_crowded = !stage->painter->layers && !tile_is_free(game->board.tiles[cell]);
            if (threat.ticks_left == 0 || is_crowded)
                continue;
            Figure figure = stage_figure(stage, PIECE_THREAT, cell);
            figure.spent = 1 - (float)threat.ticks_left / MAX(1, threat.ticks_given);
            // Where nothing glides, the stripes blink toward the end.
            if (stage->glides || stage->canvas->view->reduced_motion || threat.ticks_left > 8 ||
                threat.ticks_left % 4 != 3)
                stage->painter->piece(stage, &figure);
        }
    }
}

// It shows for the whole tick, so a game that it ended still has it, even with reduced motion.
void draw_scorches(const Stage *stage) {
    const Game *game = stage->game;
    for (const Incident *it = game->incidents; it < game->incidents + game->incident_count; it++) {
        if (it->kind != INCIDENT_BROKE || pieces[it->piece].reach == 0)
            continue;
        Vec at = stage_centre(stage, it->cell);
        float radius = (pieces[it->piece].reach + 0.5F) * stage->cell;
        bool is_plain = look_is_monochrome(stage->look);
        for (int i = 0; i < 12; i++)
            draw_taper(stage->canvas, at, radius * (is_plain ? 0.05F : 0.24F),
                       vec_along(at, vec_of_angle(i * PI / 6), radius * (i % 3 ? 1.1F : 0.9F)),
                       radius * 0.02F, is_plain ? stage->look->wall : 0xFF7A1E);
        draw_star(stage->canvas, at, radius * 0.55F, 0, is_plain ? stage->look->wall : GOLD);
    }
}
