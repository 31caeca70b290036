#include "harness/os/names.h"

#include "harness/os/path.h"

#include <limits.h>
#include <string.h>

enum {
    WRITTEN_PATH_MAX_BYTES = 1024
};

struct span name_stem(const char *path)
{
    const char *name = path_name(path), *dot = strrchr(name, '.');

    return dot ? (struct span){name, (size_t)(dot - name)} : span_of(name);
}

struct span name_extension(const char *path)
{
    return span_from(span_of(path_name(path)), name_stem(path).len);
}

struct span name_folder(struct span path)
{
    while (path.len && path.data[--path.len] != '/')
        continue;
    return path;
}

struct span name_common_folder(struct span a, struct span b)
{
    while (!span_equal(a, b)) {
        if (a.len > b.len)
            a = name_folder(a);
        else
            b = name_folder(b);
    }
    return a;
}

const char *name_below(const char *path, const char *folder)
{
    struct span rest = span_of(path);

    if (!span_skip(&rest, folder))
        return NULL;
    return !*folder || !rest.len || span_ends_with(span_of(folder), "/") || span_skip(&rest, "/")
               ? rest.data
               : NULL;
}

bool name_has_extension(const char *path, const char *extensions)
{
    return word_in_nocase(span_from(name_extension(path), 1), extensions);
}

bool name_is_clutter(const char *path)
{
    return path_name(path)[0] == '.' ||
           word_in_nocase(span_of(path_name(path)), "Thumbs.db desktop.ini");
}

struct span name_without_tail(struct span folder, struct span tail)
{
    size_t at = folder.len - tail.len;

    if (!tail.len || tail.len > folder.len || !span_equal_nocase(span_from(folder, at), tail) ||
        (at && folder.data[at - 1] != '/'))
        return folder;
    return span_slice(folder, 0, at ? at - 1 : 0);
}

char *name_resolve(struct span folder, const char *relative)
{
    struct buf path = {0};
    bool valid = *relative != '/' && strlen(relative) <= WRITTEN_PATH_MAX_BYTES;

    buf_add(&path, folder);
    for (struct span rest = span_of(relative); valid && rest.len;) {
        struct span part = span_cut(&rest, '/');

        if (span_is(part, "..")) {
            valid = path.len > 0;
            buf_truncate(&path, name_folder(buf_span(&path)).len);
        } else if (part.len && !span_is(part, ".")) {
            valid = part.len <= NAME_MAX;
            buf_printf(&path, "%s%.*s", path.len ? "/" : "", SPAN_ARGS(part));
        }
    }
    if (valid && path.len)
        return buf_take(&path);
    buf_release(&path);
    return NULL;
}

static struct span without_copy_number(struct span stem)
{
    bool bracketed = span_ends_with(stem, ")");
    size_t end = stem.len - bracketed, at = end;

    while (at && ascii_is_digit(stem.data[at - 1]))
        at--;
    if (at == end || !at || stem.data[at - 1] != (bracketed ? '(' : '-'))
        return stem;
    return span_trim_end(span_slice(stem, 0, at - 1));
}

bool name_could_mean(const char *written, const char *path)
{
    const char *backslash = strrchr(written, '\\');
    const char *name = backslash ? backslash + 1 : written;

    return span_equal_nocase(name_extension(name), name_extension(path)) &&
           (span_equal_nocase(name_stem(name), name_stem(path)) ||
            span_equal_nocase(name_stem(name), without_copy_number(name_stem(path))));
}
