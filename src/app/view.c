#include "app/view.h"

Ending ending_of(const Look *look, const Game *game, bool new_best) {
    TitlePlace place = look->style->title_place;
    bool is_loss = game->status == STATUS_DEAD;
    // The score line can only say "Game Over".
    return (Ending){.title_place = place == TITLE_IN_SCORE && !is_loss ? TITLE_ON_CARD : place,
                    .is_plain = place != TITLE_ON_CARD,
                    .is_loss = is_loss,
                    .celebrates = new_best || game->status == STATUS_WON};
}
