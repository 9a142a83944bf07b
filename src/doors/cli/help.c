#include "cli/commands.h"

#include "formats/campaign.h"

#include <stdio.h>
#include <string.h>

enum { WIDTH = 79, LIST_INDENT = 8 };

static bool takes(CommandId command, OptionId id) {
    return option_get(id)->commands & BIT(command);
}

static void print_commands(void) {
    puts("\nCommands:");
    for (CommandId id = COMMAND_SIM; id < COMMAND_COUNT; id++) {
        const Command *command = command_get(id);
        char usage[32];
        snprintf(usage, sizeof usage, "%s %s", command->name, command->operand);
        printf("  %-21s %s\n", usage, command->help);
    }
}

static void print_options(const char *title, CommandId command, unsigned set) {
    printf("\n%s:\n", title);
    for (OptionId id = 0; id < OPTION_COUNT; id++) {
        const Option *option = option_get(id);
        if (!takes(command, id) || !(set & BIT(id)))
            continue;
        char usage[32];
        snprintf(usage, sizeof usage, option->flag.is_optional ? "--%s[=%s]" : "--%s %s",
                 option->flag.name, option->flag.value ? option->flag.value : "");
        printf("  %-21s %s\n", usage, option->help);
    }
}

// Adds to a list of names that wraps. Each is spelled as it is easiest to type.
static void print_name(int *column, const char *name) {
    if (*column + 1 + (int)strlen(name) > WIDTH)
        *column = printf("\n%*s", LIST_INDENT - 1, "") - 1;
    char spelt[LEVEL_TEXT_SIZE];
    campaign_spell(spelt, name);
    *column += printf(" %s", spelt);
}

static int start_list(const char *title) {
    return printf("\n%-*s", LIST_INDENT - 1, title) - 1;
}

static void print_names(CommandId command) {
    if (takes(command, OPTION_MODE))
        for (int i = 0, column = start_list("Modes:"); i < MODE_COUNT; i++)
            print_name(&column, mode_get((ModeId)i)->name);
    if (takes(command, OPTION_LOOK))
        for (int i = 0, column = start_list("Looks:"); i < LOOK_COUNT; i++)
            print_name(&column, look_get((LookId)i)->name);
    if (takes(command, OPTION_TWIST))
        for (int i = 0, column = start_list("Twists:"); i < TWIST_COUNT; i++)
            print_name(&column, twist_name(i));
    if (takes(command, OPTION_SEAT))
        printf("\nSeats:  human easy medium hard bot:COMMAND");
    if (takes(command, OPTION_LEVEL)) {
        for (int i = 0, column = start_list("Levels:"); i < campaign_count(); i++) {
            Level level;
            campaign_level(&level, i);
            print_name(&column, level.name);
        }
    }
    if (takes(command, OPTION_MODE) || takes(command, OPTION_LOOK))
        putchar('\n');
}

ExitStatus run_help(const Options *options) {
    CommandId id = options->command;
    const Command *command = command_get(id);
    if (id == COMMAND_PLAY)
        puts("Usage: snake [OPTIONS]\n       snake COMMAND [OPTIONS]");
    else
        printf("Usage: snake %s%s%s [OPTIONS]\n", command->name, *command->operand ? " " : "",
               command->operand);
    printf("\n%s.\n", command->help);
    if (id == COMMAND_PLAY) {
        puts("With any game option, it skips the title screen.");
        print_commands();
    }

    if (id == COMMAND_HOST)
        puts("The first --seat is yours. A later one that is human stays open for a friend.");
    if (id == COMMAND_JOIN)
        puts("With a server set, its code will do. One --seat lets a rival or a bot steer.");

    bool plays = takes(id, OPTION_SEED);
    if (plays)
        print_options("Game options", id, GAME_OPTIONS);
    print_options(plays ? "Other options" : "Options", id, plays ? ~(unsigned)GAME_OPTIONS : ~0U);
    print_names(id);
    if (id == COMMAND_PLAY)
        puts("\nKeys: arrows, WASD or hjkl steer; p or Space pauses; r restarts; q quits.\n"
             "Each command has its own --help, and `man snake` has the rest.");
    return finish_output();
}
