#include "terminal/game_layout.h"

#include "base/memory.h"
#include "terminal/card.h"
#include "terminal/hud.h"
#include "terminal/twist_panels.h"

#include <stdlib.h>

enum { NARROWEST_POCKET = 14, WIDEST_POCKET = 36 }; // columns

// What is said under the board, and the rows that each part has.
typedef struct {
    const char *status;
    int status_rows, hint_rows, notice_rows;
    bool shares_row; // the status leads the hints
    Rect pocket;     // beside the board, if the status and the notice are there instead
} Foot;

static int rows_of(const Foot *foot) {
    return foot->status_rows + foot->hint_rows + foot->notice_rows;
}

static Rect without_rows(Rect room, int rows) {
    room.height = MAX(room.height - rows, 1);
    return room;
}

static bool move_to_pocket(const TextDisplay *display, const View *view, Foot *foot) {
    Rect board = display->board.box;
    Rect pocket = {board.x + board.width + 1, board.y, 0, board.height};
    pocket.width = MIN(display->sheet.width - pocket.x, WIDEST_POCKET);
    if (view->board.intro_count > 0 ||
        pocket.width < MAX(NARROWEST_POCKET, word_columns(foot->status)) ||
        sheet_rows(foot->status, pocket.width) + 1 + sheet_rows(view->notice, pocket.width - 2) >
            pocket.height)
        return false;
    foot->pocket = pocket;
    foot->status_rows = foot->notice_rows = 0;
    return true;
}

// The board has the first claim, so that it does not change as messages come and go. They take what
// it leaves, and the hints what they leave.
static void place_board_alone(TextDisplay *display, const View *view, Rect room, Foot *foot) {
    Sheet *sheet = &display->sheet;
    BoardWindow *board = &display->board;
    board_place(board, sheet, view, without_rows(room, 1));
    int spare = room.height - board->box.height;
    bool fits_one_row =
        hud_draw_hints(sheet, view, (Rect){.width = sheet->width}, foot->status) <= 1;
    if (rows_of(foot) > spare && !(fits_one_row && foot->notice_rows < spare))
        move_to_pocket(display, view, foot);
    if (rows_of(foot) > spare && foot->status_rows == 1) {
        foot->shares_row = true;
        foot->status_rows = 0;
    }
    foot->hint_rows =
        CLAMP(spare - foot->status_rows - foot->notice_rows, 1, MAX(foot->hint_rows, 1));
    // A player who is steering needs the whole board more than the whole notice.
    if (view->board.moving || view->board.countdown)
        foot->notice_rows = MIN(foot->notice_rows, MAX(spare - foot->status_rows, 0));
    if (rows_of(foot) > spare && foot->notice_rows > 0 &&
        (view->board.moving || view->board.countdown))
        foot->hint_rows = 0;
    if (rows_of(foot) > spare)
        board_place(board, sheet, view, without_rows(room, rows_of(foot)));
    // Once it has moved up for a message, it stays there.
    display->foot = MAX(display->foot, rows_of(foot));
    board->box.y =
        CLAMP(room.y + room.height - display->foot - board->box.height, room.y, board->box.y);
}

// More of the board is better, and then larger cells.
static int64_t worth_of(TextDisplay *display, const View *view, Rect room) {
    if (room.width < 8 || room.height < 3)
        return 0;
    BoardWindow trial = display->board;
    board_place(&trial, &display->sheet, view, room);
    return ((int64_t)trial.visible.width * trial.visible.height << 20) +
           (int64_t)trial.box.width * trial.box.height;
}

// Beside the board or under it, whichever leaves the better board. Returns the card's place.
static Rect place_with_card(TextDisplay *display, const View *view, TextCard card, Rect room,
                            int scores_under) {
    Sheet *sheet = &display->sheet;
    BoardWindow *board = &display->board;
    board_place(board, sheet, view, room);
    Rect alone = board->box;
    int best = card_best_width(sheet, view, card);
    int width = CLAMP(room.width - alone.width - 1, MIN(card_least_width(view, card), best), best);
    while (width < best && card_height(sheet, view, card, width, 0) > room.height)
        width++;
    Rect left = {0, room.y, room.width - width - 1, room.height}, above = room;
    above.height -= card_height(sheet, view, card, best, 0);
    if (worth_of(display, view, left) > MAX(worth_of(display, view, above) - 1, 0)) {
        board_place(board, sheet, view, left);
        board->box.x = MIN((room.width - board->box.width) / 2, left.width - board->box.width);
        int height = MIN(card_height(sheet, view, card, width, room.height), room.height);
        int y = CLAMP(board->box.y + (board->box.height - height) / 2, room.y,
                      room.y + room.height - height);
        // The scores may be wider than the board.
        if (scores_under && y + height > board->box.y + board->box.height)
            board->box.y = y + height - board->box.height;
        board->box.y = scores_under ? board->box.y : MIN(board->box.y, y);
        return (Rect){board->box.x + board->box.width + 1, y, width, height};
    }
    int height = card_height(sheet, view, card, best, 0);
    Rect box = {(room.width - best) / 2, room.y, best, MIN(height, room.height)};
    board->box = (Rect){box.x, room.y, box.width, 0};
    if (worth_of(display, view, above) > 0)
        board_place(board, sheet, view, above);
    box.y = board->box.y + board->box.height + scores_under;
    return box;
}

static void draw_foot(Sheet *sheet, const View *view, Foot foot, int top) {
    Pen pen = sheet_pen(sheet, sheet->look.accent, 0);
    Rect rest = {0, sheet->height - foot.hint_rows - foot.notice_rows, sheet->width, 0};
    hud_draw_hints(sheet, view, take_rows(&rest, foot.hint_rows),
                   foot.shares_row ? foot.status : "");
    hud_draw_notice(sheet, view, take_rows(&rest, foot.notice_rows));
    sheet_paragraph(sheet, (Rect){0, top, sheet->width, foot.status_rows}, pen, true, foot.status);
    if (foot.pocket.width == 0)
        return;
    int rows = sheet_paragraph(sheet, foot.pocket, pen, false, foot.status);
    take_rows(&foot.pocket, rows + (rows > 0));
    hud_draw_notice(sheet, view,
                    take_rows(&foot.pocket, sheet_rows(view->notice, foot.pocket.width - 2)));
}

// A look's own way to end a game, if the sheet has room for it.
static TitlePlace title_place_of(const Sheet *sheet, const View *view, const char *ending) {
    const Board *board = &view->board.game->board;
    int spare = sheet->height - board->height - 4;
    if (!view->ending.is_loss || sheet->width < 64 ||
        (view->ending.title_place == TITLE_BELOW && sheet_rows(ending, sheet->width) > spare))
        return TITLE_ON_CARD;
    return view->ending.title_place;
}

void game_layout_draw(TextDisplay *display, const View *view) {
    Sheet *sheet = &display->sheet;
    char *ending = text_format(tr("%s. %s"), view->title, view->subtitle);
    TitlePlace place = title_place_of(sheet, view, ending);
    TextCard card = {place == TITLE_ON_CARD ? view->title : "",
                     place == TITLE_BELOW ? "" : view->subtitle};
    Foot foot = {.status = place == TITLE_BELOW ? ending
                           : view->item_count   ? ""
                                                : view->status,
                 .hint_rows = hud_hint_rows(sheet, view),
                 .notice_rows = hud_notice_rows(sheet, view)};
    foot.status_rows = sheet_rows(foot.status, sheet->width);
    int scores = hud_draw_scores(sheet, view, (Rect){0});
    int under = sheet->look.style->score_place == SCORE_BELOW ? scores : 0;
    Rect room = {0, scores - under, sheet->width, MAX(sheet->height - scores, 1)}, card_box = {0};
    if (view->item_count > 0) {
        // Its hints only repeat its buttons.
        foot.hint_rows = MIN(foot.hint_rows, sheet->width < 64 ? 1 : 2);
        card_box = place_with_card(display, view, card, without_rows(room, rows_of(&foot)), under);
    } else {
        place_board_alone(display, view, room, &foot);
    }

    Rect box = display->board.box;
    if (box.height > 0) {
        board_draw(&display->board, sheet, view, place == TITLE_ON_FIELD);
        // The panels of new twists would cut it, and the countdown follows them.
        if (view->board.intro_count == 0)
            hud_draw_aim(sheet, view, box);
        hud_draw_marks(sheet, view, &display->board);
    }
    // They make way for the panels of new twists.
    Rect band = view->board.intro_count > 0 ? without_rows(room, rows_of(&foot)) : box;
    hud_draw_scores(
        sheet, view,
        (Rect){box.x, under ? band.y + band.height : band.y - scores, box.width, scores});
    if (place == TITLE_ON_FIELD)
        sheet_paragraph(sheet, (Rect){box.x, box.y + box.height / 2, box.width, 2},
                        (Pen){sheet->look.alert, sheet->look.field, BOLD}, true, view->title);
    if (view->item_count > 0)
        card_draw(display, view, card, card_box);
    twist_panels_draw(sheet, view, &display->board, band);
    draw_foot(sheet, view, foot, MAX(band.y + band.height + under, card_box.y + card_box.height));
    free(ending);
}
