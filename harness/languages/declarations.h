/* The definitions in code that puts a type before a name: C, C++, Java and C#. */
#ifndef PLAYTEST_LANGUAGES_DECLARATIONS_H
#define PLAYTEST_LANGUAGES_DECLARATIONS_H

#include "harness/languages/outline.h"

enum definition_kind {
    DEFINES_TYPE,
    DEFINES_FUNCTION,
    DEFINES_VARIABLE,
    DEFINES_CONSTANT, /* of an enum */
};

/* Each size_t is the index of a token. */
struct definition {
    enum definition_kind kind;
    size_t start, name; /* the modifiers and the type lie between these */
    size_t body;        /* the opening brace of a type or a function */
};

struct definitions {
    struct definition *items;
    size_t count;
};

/* Finds them in the order of the text, and adds their names to outline->defines unless outline
 * is NULL. The caller frees the items. */
struct definitions definitions_find(struct outline *outline, const struct tokens *tokens);

/* Whether one of the listed words comes before the name. */
bool definition_has(const struct definition *definition, const struct tokens *tokens,
                    const char *modifiers);

/* Extends the name of a package or namespace, which may be empty, with each type around a method.
 * inner goes between one type and the next. */
void definition_add_types(struct buf *name, const struct definition *method,
                          const struct definitions *found, const struct tokens *tokens,
                          const char *inner);

#endif
