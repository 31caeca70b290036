#include "harness/languages/language.h"

static const struct language *const languages[] = {
    &language_java,   &language_c,          &language_cpp,
    &language_python, &language_javascript, &language_csharp,
};

const struct language *language_at(size_t index)
{
    return index < sizeof languages / sizeof(const struct language *) ? languages[index] : NULL;
}

const struct language *language_of(struct span extension)
{
    const struct language *language, *helped = NULL;

    for (size_t i = 0; (language = language_at(i)); i++) {
        if (word_in_nocase(extension, language->extensions))
            return language;
        if (word_in_nocase(extension, language->helpers))
            helped = language;
    }
    return helped;
}

const struct language *language_of_program(const char *name)
{
    const struct language *language;

    for (size_t i = 0; (language = language_at(i)); i++)
        if (word_in(span_of(name), language->programs) ||
            (language->runner && span_is(span_of(name), language->runner)))
            return language;
    return NULL;
}
