#include "harness/submission/windows.h"

#include "core/base/mem.h"
#include "harness/os/file.h"
#include "harness/run/sandbox/spawn.h"

#include <stdlib.h>
#include <sys/stat.h>

#define COMMANDS_FOLDER ".stand-ins"

static const char *const commands[] = {"cls", "CLS", "pause", "PAUSE", "Pause"};

static bool code_has(const struct sources *sources, const char *text)
{
    for (size_t i = 0; i < sources->code.count; i++)
        if (span_find(buf_span(&sources->code.items[i].bytes), span_of(text)) != SPAN_NOT_FOUND)
            return true;
    return false;
}

static bool runs_command(const struct sources *sources, const char *command)
{
    bool found = false;

    for (const char *quote = "\"'"; *quote && !found; quote++) {
        char *call = string_printf("(%c%s%c)", *quote, command, *quote);

        found = code_has(sources, call) && code_has(sources, "system");
        free(call);
    }
    return found;
}

void windows_find_habits(struct survey *survey)
{
    struct sources *sources = survey->out;

    if (code_has(sources, "<conio.h>") &&
        file_set_add(&sources->glue, "conio.h", span_of("#define clrscr() ((void)0)\n")))
        survey_repair(survey,
                      "conio.h exists only on Windows; a stand-in has clrscr() but not getch()");
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        if (!runs_command(sources, commands[i]))
            continue;
        strlist_add(&sources->stand_ins, commands[i]);
        survey_repair(survey, "the command %s exists only on Windows; a stand-in does nothing",
                      commands[i]);
    }
}

int windows_write_stand_ins(struct program *program, const struct sources *sources,
                            struct error *err)
{
    int rc = 0;

    for (size_t i = 0; rc == 0 && i < sources->stand_ins.count; i++) {
        char *path = string_printf("%s/" COMMANDS_FOLDER "/%s", program->folder,
                                   sources->stand_ins.items[i]);

        rc = file_create(path, span_of("#!/bin/sh\n"), err);
        if (rc == 0 && chmod(path, 0755) != 0)
            rc = error_errno(err, "cannot make %s executable", path);
        free(path);
    }
    if (sources->stand_ins.count)
        strlist_add(&program->env, "PATH=" ENVIRONMENT_CONFINED_PATH ":" COMMANDS_FOLDER);
    return rc;
}
