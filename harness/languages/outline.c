#include "harness/languages/outline.h"

#include "harness/languages/language.h"

#include <stdlib.h>

enum {
    FILE_NAME_MAX_BYTES = 200,
    FILE_NAMES_MAX = 2000,
};

static void add_string(struct outline *outline, struct span literal)
{
    struct buf text = {0};

    if (!literal.len || literal.len > FILE_NAME_MAX_BYTES || !span_count(literal, '.') ||
        outline->strings.count == FILE_NAMES_MAX)
        return;
    buf_add_replacing(&text, literal, "\\\\", "\\");
    strlist_adopt(&outline->strings, buf_take(&text));
}

void outline_add_uses(struct outline *outline, const struct tokens *tokens)
{
    for (size_t i = 0; i < tokens->count; i++) {
        if (tokens->items[i].kind == TOKEN_WORD)
            strlist_add_span(&outline->words, tokens->items[i].text);
        if (tokens->items[i].kind == TOKEN_STRING)
            add_string(outline, tokens->items[i].text);
    }
}

bool outline_add_import(struct outline *outline, struct span path)
{
    if (outline->imports.count == OUTLINE_MAX_IMPORTS)
        return false;
    strlist_add_span(&outline->imports, span_slice(path, 0, FILE_NAME_MAX_BYTES));
    return true;
}

void outline_read(struct outline *out, const struct language *language, struct span text)
{
    struct tokens tokens = tokens_read(text, language->syntax);

    *out = (struct outline){0};
    outline_add_uses(out, &tokens);
    language->outline(out, &tokens);
    strlist_sort(&out->words);
    strlist_sort(&out->offers);
    free(tokens.items);
}

bool outline_uses(const struct outline *outline, struct span word)
{
    return strlist_search(&outline->words, word) != SIZE_MAX;
}

bool outline_offers(const struct outline *outline, const char *name)
{
    return strlist_search(&outline->offers, span_of(name)) != SIZE_MAX;
}

void outline_release(struct outline *outline)
{
    strlist_release(&outline->defines);
    strlist_release(&outline->offers);
    strlist_release(&outline->words);
    strlist_release(&outline->strings);
    strlist_release(&outline->imports);
    free(outline->package);
    free(outline->file_name);
    free(outline->main_name);
}
