// What is on screen, as meaning and not as coordinates. A view and all that it
// points to are valid until the next call into the app. No string is NULL unless it
// says so, and all are UTF-8 without control characters.
#pragma once

#include "app/easel.h"
#include "app/input.h"
#include "app/medal_signs.h"
#include "formats/campaign.h"
#include "round/match.h"

typedef enum {
    LAYOUT_TITLE,  // the name and a menu, with a game playing behind
    LAYOUT_MENU,   // a title, a subtitle and items, which may need scrolling; no board
    LAYOUT_BOARD,  // the board and its scores, and no items: a game, a replay or the editor
    LAYOUT_DIALOG, // a title, a subtitle and a few items beside the board: pause, a question
    LAYOUT_RESULT, // the same at the end of a game, laid out as View.ending says
    LAYOUT_MAP,    // one world of the campaign: see CampaignView
    LAYOUT_FINALE, // the campaign's ending: a sky of medals, and a title and items as in a menu
} Layout;

typedef enum {
    ITEM_BUTTON,  // `label`, and perhaps a `value` as a note beside it
    ITEM_CHOICE,  // `label` and `value`, which left and right change
    ITEM_TOGGLE,  // `label` and `on`
    ITEM_FIELD,   // `label` and the typed `value`
    ITEM_TEXT,    // a paragraph in `label`, to be wrapped
    ITEM_HEADING, // of a section in `label`, or of a table in `cells`
    ITEM_ROW,     // `cells`; neighbouring rows and headings line up; `on` marks it out
    ITEM_CHART,   // `label`, and View.chart as bars from the oldest
    ITEM_DAY,     // of a calendar, in rows of seven: a short `label`, its full name in `value`
} ItemKind;

enum { MAX_COLUMNS = 5, MAX_HINTS = 12, MAX_STATS = 7, MAX_HAPPENINGS = 32 };

// A key and what it does. A front end with a pointer makes it a button that sends `key`.
typedef struct {
    Key key; // 0 if it is only advice
    const char *key_name, *label;
} Hint;

// A board that stands for a button or a toggle. Neighbouring items with pictures form a grid.
typedef struct {
    const struct View *view; // of a board alone, with its look; NULL for no picture
    uint32_t serial;         // the same for pictures that are the same, unless the board is moving
} ItemPicture;

typedef struct {
    ItemKind kind;
    const char *label, *value;
    const char *help; // one line to show while it has the focus
    const char *cells[MAX_COLUMNS];
    int cell_count;
    bool on;
    bool focusable;
    bool is_locked; // on the map
    Medal medal;    // that it has earned; say so in its words too, for a screen reader
    ItemPicture picture;
    const char *action; // or NULL: a second button on a picture, which sends STEP_ACTION
} ViewItem;

// Show it dark on light whatever the look, with a light margin.
typedef struct {
    int side;         // in modules; 0 if there is none
    const char *rows; // a line for each, with '1' for dark
} QrCode;

static inline bool qr_is_dark(QrCode qr, int x, int y) {
    return x >= 0 && y >= 0 && x < qr.side && y < qr.side && qr.rows[y * (qr.side + 1) + x] == '1';
}

typedef enum {
    STAT_BEST,
    STAT_TOP,
    STAT_GOAL,
    STAT_SPEED,
    STAT_GHOST,
    STAT_CLOCK, // it changes in every frame, so give it the room that it would need with any digits
    STAT_AHEAD,
    STAT_BEHIND, // of the best game, at the latest split
    STAT_OTHER,
} StatKind;

typedef struct {
    StatKind kind;
    const char *label, *value;
    Medal medal; // that it is the time for, if any
} Stat;

typedef enum {
    HAPPENED_TURN,
    HAPPENED_EAT,
    HAPPENED_INCIDENT, // to any piece, but for food being eaten
    HAPPENED_DEATH,
    HAPPENED_WIN,
    HAPPENED_BEST, // the score has just passed the best
} HappeningKind;

// For effects and sounds.
typedef struct {
    HappeningKind kind;
    uint64_t serial; // rises by one each time, across games
    Time time;
    uint32_t tick;
    int snake;     // or NO_SNAKE
    PieceId piece; // that was eaten, or that the incident befell
    Cell cell;     // of the incident, or else of the head
    int points;    // won or lost
    IncidentKind incident;
} Happening;

// A twist that the player meets for the first time. `twist` is its TwistId.
typedef struct {
    int twist;
    const char *label, *help;
} TwistIntro;

enum { MAX_INTROS = 3 };

// How far from its true place a head is drawn, in cells, while a wrong guess about an online game
// is put right. The body follows less and less, and from `reach` cells behind not at all.
typedef struct {
    float x, y, reach;
} Slip;

typedef struct {
    const Game *game;  // NULL if there is no board; respect game_shows()
    const Game *ghost; // or NULL; its first snake is drawn faintly
    bool moving;       // ticks are running, so `progress` is rising
    float progress;    // from the latest tick toward the next, 0 to 1; 1 when at rest
    bool is_backdrop;  // behind the title: no scores and no sound

    Direction gaze[MAX_SNAKES]; // the turn that is queued next, or else the heading
    Slip slips[MAX_SNAKES];
    const char *names[MAX_SNAKES];
    const char *keys[MAX_SNAKES]; // what each person steers with, such as "WASD", or NULL
    Seat seats[MAX_SNAKES];
    int wins[MAX_SNAKES]; // rounds of a versus match
    int followed;         // the snake to keep in sight on a board that scrolls
    bool marks_heads;     // before play starts or resumes; with names, in versus
    int countdown;        // 3, 2, 1, or 0 for none

    const TwistIntro *intros; // while a game waits for its first key; at most MAX_INTROS
    int intro_count;

    const Cell *plan; // the autopilot's path, or a hint's one cell
    int plan_length;
    Cell cursor;    // the editor's, or CELL_NONE; where there is one, send INPUT_PRESS
    float timeline; // how far through a replay, 0 to 1, or negative; see INPUT_SEEK

    const Happening *happenings; // the latest of this game, oldest first
    int happening_count;
} BoardView;

// How a result is laid out. It is all zero on any other screen, which is a card like any dialog.
typedef struct {
    TitlePlace title_place;
    bool is_plain; // the card has no large score
    bool is_loss;  // the title is in the look's `alert`
    bool celebrates;
    bool ends_match; // the round that is over decided a versus match
} Ending;

Ending ending_of(const Look *look, const Game *game, bool new_best);

// The tune that should be playing. It goes on from where it stopped, unless it is another.
typedef struct {
    WorldId world;
    int volume; // 0 to 100; 0 for silence
} Music;

// The map's items are a button for each world, one for each stage of this world, and last the one
// that plays the chosen stage. That stage's start is the view's board, its times are the stats, and
// the status is its task.
typedef struct {
    WorldId world;
    int first_stage, stage_count; // of this world, in `stages`
    int chosen, came_from;        // among them; the second is -1 on entering the world
    Time chosen_at;
    const char *twists;        // of the chosen stage, or ""
    Medal medals[STAGE_COUNT]; // for the finale too
} CampaignView;

typedef struct View {
    Layout layout;
    uint32_t page; // changes when another screen opens
    int depth;     // how many screens lie under it
    const Look *look;
    bool grid_lines, reduced_motion;
    int volume; // 0 to 100; 0 when muted
    Music music;

    const char *title, *subtitle;
    const ViewItem *items;
    int item_count;
    int focus;   // an index into `items`, or -1
    bool typing; // keys are text
    int touch;   // the TouchSteering to offer, while a person steers
    const int *chart;
    int chart_length;
    QrCode qr; // beside a menu's items

    CampaignView campaign;

    BoardView board;
    const Easel *easel;     // while a level is being drawn, or NULL
    const char *score_line; // as the look words it: "Score: 3"; empty in the editor
    bool score_is_news;     // it says that the game is over, in the look's `alert`
    const char *aim;        // what wins a versus round, such as "First to 15 foods", or NULL
    Stat stats[MAX_STATS];
    int stat_count;
    Ending ending;
    const char *final_time; // or NULL: what a result shows large, in place of the score
    bool new_best;          // on a result
    Medal medal;            // on a result, which shows it large
    const char *status;     // a line about the board: "Press an arrow key to start"

    const char *notice; // passing news, on any layout
    Hint hints[MAX_HINTS];
    int hint_count;
} View;

// What every front end reads from a view in the same way.

bool view_is_versus(const View *view);

// Versus with rounds to count. One round decides a race against a level's own rivals.
bool view_is_match(const View *view);
// Whether it shows a board with its scores, and perhaps a card beside them.
static inline bool view_has_a_game(const View *view) {
    return view->board.game && (view->layout == LAYOUT_BOARD || view->layout == LAYOUT_DIALOG ||
                                view->layout == LAYOUT_RESULT);
}

// A view of nothing but a board at rest.
View view_of_board(const Game *game, const Look *look);

// The items from `first` up to `end`, which stand in rows of `across`.
typedef struct {
    int first, end, across;
} ItemGrid;

// The grid that an item is in, if `pictures_across` fit side by side. Any other item is alone.
ItemGrid grid_of(const View *view, int item, int pictures_across);

bool view_has_pictures(const View *view);

static inline bool is_in_a_grid(const ViewItem *item) {
    return item->picture.view || item->kind == ITEM_DAY;
}

// How a snake stands in a versus round: its foods out of the goal, or else its score.
void standing_of(const View *view, int snake, char *text, size_t size);

// Where a body is about to go. A twin goes opposite to its owner.
Direction gaze_of(const BoardView *board, int body);

// The living snake that would win any meeting of heads, or NO_SNAKE.
int favourite_of(const Game *game);

// The number that matches an item with another elsewhere, as a key with its chest. It is
// negative if there is no such item, or only one pair.
int pair_of(const Game *game, const Item *item);

// Whether an item is drawn as a marking on the floor, and not as a thing that stands on it.
static inline bool is_on_the_floor(const Game *game, const Item *item) {
    const Piece *piece = &pieces[item->kind];
    return piece->lies_flat || (piece->opens && game->board.tiles[item->cell].sides);
}

// Whether a cell has a segment that is not a hole, and not faint.
bool cell_has_solid(const Board *board, Cell cell);

static inline PieceId piece_of_form(int form) {
    return form & FORM_HOLE ? PIECE_HOLE : PIECE_FAINT;
}
