// The board as the game left it, with the whole screen to itself.
#include "app/screens/screens.h"
#include "app/screens/standing.h"

static void run(App *app, Ui *ui) {
    show_live_round(app, ui);
    if (ui_key(ui, PRESS_ENTER, NULL) || ui_key(ui, ' ', NULL) ||
        ui_key(ui, app_shortcut(app, 'b'), NULL))
        app_back(app);
}

void final_board_offer(App *app, Ui *ui) {
    static const Screen screen = {.layout = LAYOUT_BOARD, .run = run};
    bool is_cleared = ui->view.ending.title_place == TITLE_ON_FIELD;
    if ((is_cleared && ui_button(ui, tr("See the board"), "", "")) ||
        ui_key(ui, app_shortcut(app, 'b'), tr("board")))
        app_open(app, &screen);
}
