#include "harness/cli/confine.h"
#include "harness/cli/console.h"
#include "harness/cli/options.h"
#include "harness/format/json.h"
#include "harness/format/table.h"
#include "harness/languages/toolchains.h"

#include <string.h>

static const struct option option_format = OPTION_REPORT_FORMAT(REPORT_JSON);

static const char *const promises[PROTECT_COUNT] = {
    [PROTECT_FILES] = "programs reach only their own folder and the toolchains",
    [PROTECT_NETWORK] = "programs cannot connect to anything",
    [PROTECT_PROCESSES] = "programs cannot signal or trace yours",
};

static const char *const remedies[LAYER_COUNT] = {
    [LAYER_NAMESPACES] = "on Ubuntu, give playtest an AppArmor profile that allows userns; "
                         "elsewhere, set the sysctl user.max_user_namespaces above 0; "
                         "in Docker, rely on Landlock",
    [LAYER_LANDLOCK] = "use Linux 5.13 or later with landlock in its lsm= boot option, "
                       "and Docker 23 or later",
    [LAYER_SECCOMP] = "use Linux 5.5 or later on x86-64 or aarch64; "
                      "in a container on WSL, switch mirrored networking off",
    [LAYER_USER] = "as root in a container of your own, set " PROBE_USER_VARIABLE "=yes",
};

static const char *remedy_for(const struct confinement *confinement, enum layer layer)
{
    if (!*confinement->why_not[layer])
        return "";
    return strcmp(confinement->why_not[layer], PROBE_SWITCHED_OFF) == 0 ? "unset that variable"
                                                                        : remedies[layer];
}

static void add_row(struct table *table, const char *name, const char *answer, const char *detail)
{
    table_cell(table, "%-10s", name);
    table_cell(table, "%-3s", answer);
    table_cell(table, "%s", detail);
}

static void write_protections(struct buf *out, const struct confinement *confinement)
{
    struct table table = {.align = "lll", .indent = 2};

    for (enum protection protection = 0; protection < PROTECT_COUNT; protection++) {
        bool holds = confinement_protects(confinement, protection);
        const char *promise =
            protection == PROTECT_FILES && confinement->uses[LAYER_USER]
                ? "programs reach only their own folder and what is open to everyone"
                : promises[protection];

        add_row(&table, protection_names[protection], holds ? "yes" : "NO",
                holds                           ? promise
                : protection == PROTECT_NETWORK ? "needs namespaces or seccomp"
                                                : "needs namespaces, or landlock with seccomp");
    }
    add_row(&table, "limits", "yes", "time, memory, processes, output and disk");
    buf_add_text(out, "Protections\n");
    table_finish(out, &table);
}

static void write_layers(struct buf *out, const struct confinement *confinement)
{
    struct table table = {.align = "lll", .indent = 2};

    for (enum layer layer = 0; layer < LAYER_COUNT; layer++) {
        if (confinement->uses[layer] || *confinement->why_not[layer])
            add_row(&table, layer_names[layer], confinement->uses[layer] ? "yes" : "no",
                    confinement->why_not[layer]);
        for (struct span rest = span_of(remedy_for(confinement, layer)); rest.len;) {
            struct span step = span_trim(span_cut(&rest, ';'));

            TABLE_CELLS(&table, "", "");
            table_cell(&table, "- %.*s", SPAN_ARGS(step));
        }
    }
    buf_add_text(out, "\nLayers that give them\n");
    table_finish(out, &table);
}

/* Has a path and a version, or else a problem. */
static const struct tool *tool_at(struct toolchains *toolchains, size_t index)
{
    struct tool *tool = &toolchains->tools[index];
    struct error err;

    if (toolchains_find(&tool, toolchains, language_at(index), &err) != 0 && !tool->problem)
        tool->problem = string_copy(err.text);
    return tool;
}

static void write_toolchains(struct buf *out, struct toolchains *toolchains)
{
    struct table table = {.align = "lll", .indent = 2};

    for (size_t i = 0; language_at(i); i++) {
        const struct tool *tool = tool_at(toolchains, i);

        add_row(&table, language_at(i)->name, tool->path ? "yes" : "no",
                tool->path ? tool->path : tool->problem);
        if (tool->path)
            add_row(&table, "", "", tool->version);
    }
    buf_add_text(out, "\nToolchains\n");
    table_finish(out, &table);
}

static void write_text(struct buf *out, const struct confinement *confinement,
                       struct toolchains *toolchains)
{
    const char *exposed = confine_exposure(confinement);

    write_protections(out, confinement);
    write_layers(out, confinement);
    write_toolchains(out, toolchains);
    if (exposed)
        buf_printf(out, "\nPrograms could reach %s, so grading needs %s.\n", exposed,
                   option_allow_unconfined.name);
    else
        buf_add_text(out, "\nEvery protection is in force.\n");
}

static void write_json(struct buf *out, const struct confinement *confinement,
                       struct toolchains *toolchains)
{
    struct json json = {.out = out};

    confine_open_report(&json, 1, confinement);
    json_open_array(&json, "missing_layers");
    for (enum layer layer = 0; layer < LAYER_COUNT; layer++) {
        if (!*confinement->why_not[layer])
            continue;
        json_open_object(&json, NULL);
        json_text(&json, "name", layer_names[layer]);
        json_text(&json, "reason", confinement->why_not[layer]);
        json_text(&json, "remedy", remedy_for(confinement, layer));
        json_close_object(&json);
    }
    json_close_array(&json);
    json_open_array(&json, "toolchains");
    for (size_t i = 0; language_at(i); i++) {
        const struct tool *tool = tool_at(toolchains, i);

        json_open_object(&json, NULL);
        json_text(&json, "language", language_at(i)->name);
        json_text(&json, "path", tool->path);
        json_text(&json, "version", tool->version);
        json_text(&json, "remedy", tool->problem);
        json_close_object(&json);
    }
    json_close_array(&json);
    json_close_object(&json);
}

static int run(const struct arguments *args, struct error *err)
{
    struct confinement confinement;
    struct toolchains *toolchains;
    struct buf out = {0};

    if (probe_confinement(&confinement, err) != 0 ||
        toolchains_open(&toolchains, &confinement, false, err) != 0)
        return -1;
    if (arguments_number(args, &option_format, REPORT_TEXT) == REPORT_TEXT)
        write_text(&out, &confinement, toolchains);
    else
        write_json(&out, &confinement, toolchains);
    toolchains_close(toolchains);
    console_print(&out);
    return confine_exposure(&confinement) ? EXIT_MISMATCH : EXIT_HELD;
}

const struct command command_doctor = {
    .name = "doctor",
    .group = GROUP_OTHER,
    .summary = "list the protections and toolchains that work here",
    .usage = "[--format F]",
    .details = "Tries each one, and says what to do about those that are missing. The exit status\n"
               "is 1 if files or the network cannot be protected.",
    .example = "playtest doctor",
    .options = OPTIONS(&option_format),
    .run = run,
};
