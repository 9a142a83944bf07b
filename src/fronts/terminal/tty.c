#include "terminal/tty.h"

#include "base/memory.h"

#include <curses.h>
#include <errno.h>
#include <fcntl.h>
#include <locale.h>
#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

// Modes that terminfo does not describe. A terminal without them ignores them.
#define FOCUS_AND_PASTE_ON "\033[?1004h\033[?2004h"
#define MOUSE_ON "\033[?1002h\033[?1006h"
#define MOUSE_OFF "\033[?1002l\033[?1006l"
#define MODES_OFF "\033[?1004l\033[?2004l" MOUSE_OFF

static const int noted_signals[] = {SIGINT, SIGTERM, SIGHUP, SIGWINCH, SIGTSTP};
static const int crash_signals[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGQUIT};

static SCREEN *screen;
static int wake_pipe[2];
static bool holds_mouse;
static atomic_int stop_signal, resized, suspending;

// What a crash needs to restore the terminal without calling curses.
static struct termios saved_modes;
static char restore_codes[512];

static void send_codes(const char *codes) {
    // Nothing can be done about a terminal that will not listen.
    if (write(STDOUT_FILENO, codes, strlen(codes)) < 0)
        return;
}

const char *tty_copy(const char *text) {
    static const char base64[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    const unsigned char *bytes = (const unsigned char *)text;
    size_t length = strlen(text);
    Text codes = {0};
    text_add(&codes, "\033]52;c;");
    for (size_t bit = 0; bit < (length + 2) / 3 * 24; bit += 6) {
        size_t at = bit / 8;
        text_add(&codes, "%c",
                 at < length ? base64[(bytes[at] << 8 | bytes[at + 1]) >> (10 - bit % 8) & 63]
                             : '=');
    }
    text_add(&codes, "\a");
    send_codes(codes.chars);
    free(codes.chars);
    return N_("Copied, if this terminal allows that");
}

void tty_wake(void *unused) {
    (void)unused;
    int saved = errno;
    // A full pipe has woken us already.
    if (write(wake_pipe[1], "", 1) < 0)
        errno = saved;
}

static void note_signal(int number) {
    if (number == SIGWINCH)
        resized = 1;
    else if (number == SIGTSTP)
        suspending = 1;
    else
        stop_signal = number;
    tty_wake(NULL);
}

static void restore(void) {
    send_codes(restore_codes);
    tcsetattr(STDIN_FILENO, TCSAFLUSH, &saved_modes);
}

static void restore_and_die(int number) {
    restore();
    raise(number);
}

static void handle(int number, void (*handler)(int), int flags) {
    struct sigaction action = {.sa_handler = handler, .sa_flags = flags};
    sigemptyset(&action.sa_mask);
    sigaction(number, &action, NULL);
}

static void handle_all(bool ours) {
    for (int i = 0; i < COUNT_OF(noted_signals); i++)
        handle(noted_signals[i], ours ? note_signal : SIG_DFL, SA_RESTART);
    for (int i = 0; i < COUNT_OF(crash_signals); i++)
        handle(crash_signals[i], ours ? restore_and_die : SIG_DFL, (int)SA_RESETHAND);
}

// The capability's text, or NULL.
static const char *capability(const char *name) {
    const char *codes = tigetstr(name);
    return (intptr_t)codes == -1 ? NULL : codes;
}

static void prepare_restore_codes(void) {
    static const char *const names[] = {"sgr0", "op", "cnorm", "rmkx", "rmcup"};
    int length = snprintf(restore_codes, sizeof restore_codes, MODES_OFF);
    for (int i = 0; i < COUNT_OF(names); i++) {
        const char *codes = capability(names[i]);
        // Without its padding, which only curses understands.
        if (codes)
            length += snprintf(restore_codes + length, sizeof restore_codes - (size_t)length,
                               "%.*s", (int)MIN(strcspn(codes, "$"), 64), codes);
    }
}

static bool start_curses(Error *error) {
    const char *type = getenv("TERM");
    screen = newterm(NULL, stdout, stdin);
    if (screen && capability("cup"))
        return true;
    if (screen)
        endwin();
    return fail(error,
                "cannot draw on a terminal of type '%.40s'; set TERM to one such as xterm-256color",
                type ? type : "");
}

// Ctrl-S is a finger away from steering, and would freeze the picture while the game ran on.
static void ignore_flow_control(void) {
    struct termios modes;
    if (tcgetattr(STDIN_FILENO, &modes) != 0)
        return;
    modes.c_iflag &= ~(tcflag_t)IXON;
    tcsetattr(STDIN_FILENO, TCSANOW, &modes);
    def_prog_mode();
}

// Over ssh or in a container, the locale that is named is often not installed.
static void use_locale(void) {
    static const char *const variables[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    if (setlocale(LC_CTYPE, ""))
        return;
    const char *name = NULL;
    for (int i = 0; i < COUNT_OF(variables) && !(name && *name); i++)
        name = getenv(variables[i]);
    const char *encoding = name ? strchr(name, '.') : NULL;
    if (encoding && (text_matches(encoding, ".UTF-8") || text_matches(encoding, ".utf8")))
        setlocale(LC_CTYPE, "C.UTF-8");
}

bool tty_open(Error *error) {
    if (!isatty(STDOUT_FILENO) || tcgetattr(STDIN_FILENO, &saved_modes) != 0)
        return fail(error, "there is no terminal to play in");
    if (pipe(wake_pipe) != 0)
        return fail(error, "cannot make a pipe: %s", strerror(errno));
    for (int i = 0; i < 2; i++) {
        fcntl(wake_pipe[i], F_SETFL, O_NONBLOCK);
        fcntl(wake_pipe[i], F_SETFD, FD_CLOEXEC);
    }
    use_locale();
    // Before curses starts, so that it leaves these signals alone.
    handle_all(true);
    if (!start_curses(error)) {
        handle_all(false);
        return false;
    }
    prepare_restore_codes();
    memory_before_exit(restore);
    // Until it has been left and entered once, ncurses writes each cursor move on its own.
    endwin();
    refresh();

    cbreak();
    noecho();
    nonl();
    curs_set(0);
    keypad(stdscr, TRUE);
    nodelay(stdscr, TRUE);
    leaveok(stdscr, TRUE);
    typeahead(-1);
    ignore_flow_control();

    send_codes(FOCUS_AND_PASTE_ON);
    return true;
}

void tty_take_mouse(bool take) {
    if (take != holds_mouse)
        send_codes(take ? MOUSE_ON : MOUSE_OFF);
    holds_mouse = take;
}

static void give_back(void) {
    holds_mouse = false;
    send_codes(MODES_OFF);
    endwin();
}

void tty_close(void) {
    if (!isendwin())
        give_back();
    delscreen(screen);
    memory_before_exit(NULL);
    // The stop signals stay caught, so that a second one cannot cut the saving short.
    for (int i = 0; i < COUNT_OF(crash_signals); i++)
        handle(crash_signals[i], SIG_DFL, 0);
    handle(SIGTSTP, SIG_DFL, 0);
}

void tty_wait(Time timeout) {
    struct pollfd waits[] = {{STDIN_FILENO, POLLIN, 0}, {wake_pipe[0], POLLIN, 0}};
    poll(waits, 2, timeout == TIME_NEVER ? -1 : (int)((MAX(timeout, 0) + 999) / 1000));
    if (waits[0].revents & (POLLHUP | POLLERR | POLLNVAL))
        stop_signal = SIGHUP;
    char drained[64];
    while (waits[1].revents && read(wake_pipe[0], drained, sizeof drained) > 0)
        continue;
}

static void suspend(void) {
    give_back();
    handle(SIGTSTP, SIG_DFL, 0);
    raise(SIGTSTP);
    handle(SIGTSTP, note_signal, SA_RESTART);
    // A job that is killed while stopped is in the background, where the terminal would stop it
    // again.
    if (stop_signal)
        return;
    refresh();
    send_codes(FOCUS_AND_PASTE_ON);
}

bool tty_was_disturbed(void) {
    bool suspended = atomic_exchange(&suspending, 0);
    if (suspended)
        suspend();
    // The size may also have changed while we were stopped.
    if (!atomic_exchange(&resized, 0) && !suspended)
        return false;
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 && size.ws_col > 0)
        resizeterm(size.ws_row, size.ws_col);
    clearok(curscr, TRUE);
    return true;
}

int tty_stop_signal(void) {
    return stop_signal;
}
