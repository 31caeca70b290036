#include "harness/languages/build.h"

#include "core/base/utf8.h"

#include <string.h>

enum {
    SHOWN_MAX_LINES = 60,
    SHOWN_MAX_LINE_BYTES = 300,
};

int build_run(struct build *build, struct strlist *argv, struct error *err)
{
    struct launch launch = {
        .argv = *argv,
        .folder = build->program->folder,
        .readable = build->program->readable,
        .limits = build->limits,
        .confinement = build->toolchains->confinement,
    };

    strlist_add_all(&launch.env, &build->program->env);
    strlist_add(&launch.env, "TMPDIR=" BUILD_TEMPORARY);
    buf_truncate(&build->output, 0);

    int rc = process_run(&build->ending, &build->output, &launch, err);

    if (rc == 0 && !ending_is_clean(build->ending))
        rc = process_check_resources(&launch, build->ending, err);

    strlist_release(&launch.env);
    strlist_release(argv);
    return rc;
}

void argv_add_words(struct strlist *argv, const char *words)
{
    for (struct span rest = span_of(words ? words : ""); rest.len;)
        strlist_add_span(argv, span_cut(&rest, ' '));
}

void argv_add_path(struct strlist *argv, const char *path)
{
    strlist_printf(argv, "%s%s", *path == '-' || *path == '@' ? "./" : "", path);
}

void argv_add_paths(struct strlist *argv, const struct strlist *paths)
{
    for (size_t i = 0; i < paths->count; i++)
        argv_add_path(argv, paths->items[i]);
}

/* A linker names object files whose names are random. */
static void add_line(struct buf *out, struct span line)
{
    size_t end = out->len + SHOWN_MAX_LINE_BYTES;

    for (size_t at; (at = span_find(line, span_of(BUILD_TEMPORARY "/"))) != SPAN_NOT_FOUND;) {
        buf_add(out, span_slice(line, 0, at));
        buf_add_text(out, "(temporary file)");
        while (at < line.len && !strchr(": ')", line.data[at]))
            at++;
        line = span_from(line, at);
    }
    buf_add(out, line);
    if (out->len <= end)
        return;
    buf_truncate(out, utf8_start(buf_span(out), end));
    buf_add_text(out, "...");
}

void build_add_output(struct buf *out, const struct build *build)
{
    const struct language *language = build->sources->language;
    struct buf folder = {0}, within = {0}, text = {0};
    size_t shown = 0, hidden = 0;

    buf_printf(&folder, "%s/", build->program->folder);
    buf_add_replacing(&within, buf_span(&build->output), buf_text(&folder), "");
    buf_add_replacing(&text, buf_span(&within), build->program->folder, ".");
    for (size_t i = 0; i < text.len; i++)
        if (!text.data[i])
            text.data[i] = '?';
    for (struct span rest = buf_span(&text); rest.len;) {
        struct span line = span_cut(&rest, '\n');

        if (!line.len || (language && language->is_noise && language->is_noise(line)))
            continue;
        if (shown == SHOWN_MAX_LINES) {
            hidden++;
            continue;
        }
        buf_add_text(out, shown++ ? "\n" : "");
        add_line(out, line);
    }
    if (hidden)
        buf_printf(out, "\n(%zu more lines)", hidden);
    buf_release(&folder);
    buf_release(&within);
    buf_release(&text);
}
