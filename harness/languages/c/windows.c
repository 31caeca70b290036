#include "harness/languages/c/windows.h"

#include "core/base/mem.h"
#include "harness/languages/calls.h"
#include "harness/languages/sources.h"
#include "harness/os/asset.h"
#include "harness/os/names.h"

#include <stdlib.h>
#include <string.h>

#define ASSETS "harness/languages/c/assets/"
#define OWN "#define PLAYTEST_OWN_"
#define KEY_READERS "getch _getch getche _getche"

enum {
    MOST_SPELLINGS = 12 /* of the headers' names */
};

static const struct header {
    const char *names, *asset, *serves;
} headers[] = {
    {"conio.h", ASSETS "conio.in", "reads keys, and does nothing to the screen"},
    {"windows.h synchapi.h dos.h", ASSETS "windows.in", "sleeps, and does nothing to the console"},
    {"stdafx.h pch.h process.h", NULL, "is empty"},
};

/* Visual C++ declares these in the standard headers. */
static const struct {
    const char *name, *meaning;
} extensions[] = {
    {"scanf_s", "(...) playtest_scan(stdin, 0, __VA_ARGS__)"},
    {"fscanf_s", "(file, ...) playtest_scan(file, 0, __VA_ARGS__)"},
    {"sscanf_s", "(text, ...) playtest_scan(0, text, __VA_ARGS__)"},
    {"printf_s", " printf"},
    {"fprintf_s", " fprintf"},
    {"sprintf_s", " playtest_print"},
    {"gets_s", "(...) PLAYTEST_THIRD(__VA_ARGS__, playtest_get, PLAYTEST_GET, )(__VA_ARGS__)"},
    {"strcpy_s", "(to, ...) (__builtin_strcpy(to, PLAYTEST_LAST(__VA_ARGS__)), 0)"},
    {"strcat_s", "(to, ...) (__builtin_strcat(to, PLAYTEST_LAST(__VA_ARGS__)), 0)"},
    {"fopen_s", "(file, path, mode) (!(*(file) = fopen(path, mode)))"},
    {"localtime_s", "(parts, time) (!localtime_r(time, parts))"},
    {"strtok_s", " strtok_r"},
    {"stricmp", " __builtin_strcasecmp"},
    {"_stricmp", " __builtin_strcasecmp"},
    {"strcmpi", " __builtin_strcasecmp"},
    {"strlwr", "(text) playtest_recase(text, 'A', 'a')"},
    {"_strlwr", "(text) playtest_recase(text, 'A', 'a')"},
    {"strupr", "(text) playtest_recase(text, 'a', 'A')"},
    {"_strupr", "(text) playtest_recase(text, 'a', 'A')"},
};

static bool has_own(const struct sources *sources, const char *name)
{
    for (size_t i = 0; i < sources->code.count; i++)
        if (name_could_mean(name, sources->code.items[i].path))
            return true;
    return false;
}

/* A function that the student defines is theirs, and the stand-in steps aside. */
static void add_stand_in(struct buf *out, const struct sources *sources, const char *asset)
{
    for (struct span rest =
             span_of("Sleep delay gotoxy clrscr textcolor getch _getch getche kbhit _kbhit");
         rest.len;) {
        char *name = span_copy(span_cut_word(&rest));

        if (sources_hold(sources, name) && sources_define(sources, name))
            buf_printf(out, OWN "%s\n", name);
        free(name);
    }
    buf_add(out, asset_find(asset));
}

/* Windows finds a header in any letter case. */
static void serve_include(struct sources *sources, struct span directive)
{
    struct buf text = {0};

    directive = span_trim(directive);
    if (!span_skip(&directive, "include") || sources->glue.count >= MOST_SPELLINGS)
        return;
    directive = span_from(span_trim(directive), 1);
    directive = span_cut(&directive, '>');

    char *name = span_copy(span_cut(&directive, '"'));

    for (const struct header *it = headers; it < headers + COUNT_OF(headers); it++) {
        if (!word_in_nocase(span_of(name), it->names) || has_own(sources, name) ||
            !file_set_has_room(&sources->glue, name))
            continue;
        if (it->asset)
            add_stand_in(&text, sources, it->asset);
        file_set_add(&sources->glue, name, buf_span(&text));
        repairs_add(&sources->repairs, "%s exists only on Windows; a stand-in %s", name,
                    it->serves);
    }
    buf_release(&text);
    free(name);
}

static void serve_extensions(struct sources *sources)
{
    struct buf text = {0};

    for (size_t i = 0; i < COUNT_OF(extensions); i++) {
        const char *name = extensions[i].name;

        if (!sources_hold(sources, name) || !sources_use(sources, name) ||
            sources_define(sources, name))
            continue;
        if (!text.len)
            buf_add(&text, asset_find(ASSETS "secure.in"));
        buf_printf(&text, "#define %s%s\n", name, extensions[i].meaning);
        repairs_add(&sources->repairs, "%s exists only on Windows; a stand-in does the same", name);
    }
    if (text.len)
        file_set_add(&sources->glue, WINDOWS_FORCED, buf_span(&text));
    buf_release(&text);
}

void windows_add_headers(struct sources *sources)
{
    for (size_t i = 0; i < sources->code.count; i++) {
        struct tokens tokens =
            tokens_read(buf_span(&sources->code.items[i].bytes), sources->language->syntax);

        for (size_t at = 0; at < tokens.count; at++)
            if (tokens.items[at].kind == TOKEN_DIRECTIVE)
                serve_include(sources, tokens.items[at].text);
        free(tokens.items);
    }
    serve_extensions(sources);
}

static bool reads_our_keys(const struct sources *sources)
{
    for (size_t i = 0; i < sources->glue.count; i++) {
        const char *text = buf_text(&sources->glue.items[i].bytes);

        if (span_is_nocase(span_of(sources->glue.items[i].path), "conio.h"))
            return !sources_hold(sources, "curses.h") && !strstr(text, OWN "getch\n") &&
                   !strstr(text, OWN "_getch\n");
    }
    return false;
}

/* A key that nothing uses is a pause. */
void windows_adapt(struct rewrite *rewrite, const struct sources *sources)
{
    const struct tokens *tokens = &rewrite->tokens;
    size_t main_end = function_end(tokens, "main");
    bool is_ours = reads_our_keys(sources);

    for (size_t at = 0; is_ours && at < tokens->count; at++)
        if (token_is(tokens, at, KEY_READERS) &&
            (call_is_unused(tokens, at, at) || call_is_last(tokens, at, main_end)))
            rewrite_replace(rewrite, tokens->items[at].text, "playtest_pause");
}
