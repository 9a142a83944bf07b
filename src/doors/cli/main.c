// `snake`, which is snake.com on Windows.
#include "cli/commands.h"

int main(int count, char **arguments) {
    (void)count;
    return run_command_line(arguments, NULL);
}
