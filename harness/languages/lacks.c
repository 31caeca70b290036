#include "harness/languages/lacks.h"

#include "harness/languages/language.h"

#include <string.h>

static bool goes_on(char c)
{
    return ascii_is_letter(c) || ascii_is_digit(c) || (c && strchr("_./+-@", c));
}

static bool is_listed(struct span name, const char *names)
{
    for (struct span rest = span_of(names); rest.len;) {
        struct span listed = span_cut_word(&rest);
        bool is_start = strchr("./", listed.data[listed.len - 1]);

        if ((is_start ? span_has_start : span_equal)(name, listed))
            return true;
    }
    return false;
}

static int check_one(struct span said, const struct lack *lack, struct error *err)
{
    for (size_t at; (at = span_find(said, span_of(lack->sign))) != SPAN_NOT_FOUND;) {
        said = span_from(said, at + strlen(lack->sign));
        if (!span_skip(&said, "'") && !span_skip(&said, "`"))
            span_skip(&said, "\u2018");

        struct span name = span_cut_while(&said, goes_on);

        if (is_listed(name, lack->names))
            return error_system(err, "the program uses %.*s, which %s",
                                SPAN_ARGS(span_slice(name, 0, 100)), lack->remedy);
    }
    return 0;
}

int lacks_check(struct span said, struct error *err)
{
    for (size_t i = 0; language_at(i); i++)
        for (const struct lack *lack = language_at(i)->lacks; lack && lack->sign; lack++)
            if (check_one(said, lack, err) != 0)
                return -1;
    return 0;
}
