#include "core/base/version.h"
#include "harness/cli/arguments.h"
#include "harness/cli/console.h"
#include "harness/cli/help.h"
#include "harness/os/interrupt.h"
#include "harness/os/scratch.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

/* If a standard descriptor were closed, the next file opened would take its place. */
static void fill_standard_descriptors(void)
{
    for (int fd = 0; fd <= STDERR_FILENO; fd++)
        if (fcntl(fd, F_GETFD) < 0 && open("/dev/null", O_RDONLY) < 0)
            return;
}

static int run_command(const char *name, char *const *argv, struct error *err)
{
    const struct command *command;
    struct arguments args;

    if (command_find(&command, name, err) != 0)
        return -1;

    int status = arguments_parse(&args, command, argv, err);

    if (status == 0 && args.wants_help) {
        struct buf help = {0};

        help_command(&help, command);
        console_print(&help);
    } else if (status == 0) {
        status = command->run(&args, err);
    }
    arguments_release(&args);
    return status;
}

static int dispatch(char *const *argv, struct error *err)
{
    if (!argv[0]) {
        struct buf help = {0};

        help_overview(&help);
        fputs(buf_text(&help), stderr);
        buf_release(&help);
        return EXIT_BAD_INPUT;
    }
    if (strcmp(argv[0], "--version") == 0) {
        puts("playtest " PLAYTEST_VERSION);
        return EXIT_HELD;
    }
    if (strcmp(argv[0], "--help") == 0 || strcmp(argv[0], "-h") == 0)
        return run_command("help", argv + 1, err);
    return run_command(argv[0], argv + 1, err);
}

int main(int argc, char **argv)
{
    struct error err;

    fill_standard_descriptors();

    int status = dispatch(argv + (argc > 0), &err);

    if (status >= 0 && (fflush(stdout) != 0 || ferror(stdout)) && errno != EPIPE)
        status =
            error_system(&err, "cannot write the results to standard output; is the disk full?");
    console_progress_end();
    scratch_remove_all();
    interrupt_deliver();
    if (status >= 0)
        return status;
    console_message("%s", err.text);
    return err.kind == ERROR_INPUT ? EXIT_BAD_INPUT : EXIT_HARNESS_FAILED;
}
