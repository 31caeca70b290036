#include "harness/languages/script.h"

#include "core/base/mem.h"
#include "harness/languages/language.h"
#include "harness/os/names.h"

#include <stdlib.h>

#define KEYWORDS "const let var if else while for try with in"

enum {
    LONGEST_CHAIN = 20, /* of calls, by which a function is seen to talk */
    MOST_NAMES = 500,
};

struct script {
    const struct script_grammar *grammar;
    struct buf *text;
    struct tokens tokens;
    size_t *starts, count; /* of its statements, and then of its end */
    struct strlist *talkers, unset;
};

static bool has(const struct strlist *names, struct span name)
{
    for (size_t i = 0; i < names->count; i++)
        if (span_is(name, names->items[i]))
            return true;
    return false;
}

static bool add_name(struct strlist *names, const struct tokens *tokens, size_t at)
{
    bool is_new = token_is_word(tokens, at) && !token_is(tokens, at, KEYWORDS) &&
                  names->count < MOST_NAMES && !has(names, tokens->items[at].text);

    if (is_new)
        strlist_add_span(names, tokens->items[at].text);
    return is_new;
}

static bool statement_talks(const struct script *script, size_t index)
{
    const struct tokens *tokens = &script->tokens;

    for (size_t at = script->starts[index]; at < script->starts[index + 1]; at++)
        if (token_is_word(tokens, at) &&
            (script->grammar->talks(tokens, at) || has(&script->unset, tokens->items[at].text) ||
             (has(script->talkers, tokens->items[at].text) &&
              (token_is(tokens, at + 1, "(") || token_is(tokens, at - 1, "(")))))
            return true;
    return false;
}

static bool find_talkers(struct script *script)
{
    bool found = false;

    for (size_t i = 0; i + 1 < script->count; i++) {
        size_t name = script->grammar->defined_name(&script->tokens, script->starts[i]);

        if (name && statement_talks(script, i))
            found |= add_name(script->talkers, &script->tokens, name);
    }
    return found;
}

static void blank_out(struct script *script, size_t index)
{
    const struct tokens *tokens = &script->tokens;
    size_t from = script->starts[index], to = script->starts[index + 1], first_sign = from;
    const char *end =
        to < tokens->count ? tokens->items[to].text.data : script->text->data + script->text->len;

    while (first_sign < to && !token_is(tokens, first_sign, "= : ."))
        first_sign = tokens->items[first_sign].after;
    for (size_t at = from; at < to; at++)
        if ((token_is(tokens, at + 1, "=") && !token_is(tokens, at - 1, ". ( ,")) ||
            (at < first_sign && token_is(tokens, first_sign, "=") &&
             !token_is(tokens, from + 1, "(")))
            add_name(&script->unset, tokens, at);
    for (size_t at = (size_t)(tokens->items[from].text.data - script->text->data);
         script->text->data + at < end; at++)
        if (script->text->data[at] != '\n')
            script->text->data[at] = ' ';
}

static void add_scripts(struct script **scripts, size_t *count, struct file_set *files,
                        const struct language *language, struct script model)
{
    for (size_t i = 0; i < files->count; i++) {
        struct script script = model;

        if (language_of(name_extension(files->items[i].path)) != language)
            continue;
        script.text = &files->items[i].bytes;
        script.tokens = tokens_read(buf_span(script.text), language->syntax);
        for (size_t at = 0; at <= script.tokens.count; at++)
            if (at == script.tokens.count ||
                (!script.tokens.items[at].depth && script.tokens.items[at].kind != TOKEN_STRING &&
                 script.grammar->starts_statement(&script.tokens, at, buf_span(script.text))))
                ARRAY_PUSH(script.starts, script.count, at);
        ARRAY_PUSH(*scripts, *count, script);
    }
}

void script_silence(struct sources *sources, const struct script_grammar *grammar)
{
    struct strlist talkers = {0};
    struct script *scripts = NULL, model = {.grammar = grammar, .talkers = &talkers};
    size_t count = 0;
    bool found = true;

    add_scripts(&scripts, &count, &sources->code, sources->language, model);
    add_scripts(&scripts, &count, &sources->glue, sources->language, model);
    for (size_t round = 0; found && round < LONGEST_CHAIN; round++) {
        found = false;
        for (size_t i = 0; i < count; i++)
            found |= find_talkers(&scripts[i]);
    }
    for (struct script *script = scripts; script < scripts + count; script++) {
        for (size_t i = 0; i + 1 < script->count; i++)
            if (!grammar->defined_name(&script->tokens, script->starts[i]) &&
                statement_talks(script, i))
                blank_out(script, i);
        free(script->tokens.items);
        free(script->starts);
        strlist_release(&script->unset);
    }
    free(scripts);
    strlist_release(&talkers);
}
