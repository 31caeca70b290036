/* What C#'s files share. */
#ifndef PLAYTEST_LANGUAGES_CSHARP_CSHARP_H
#define PLAYTEST_LANGUAGES_CSHARP_CSHARP_H

#include "harness/languages/build.h"
#include "harness/languages/declarations.h"

/* The tokens [from, to) of a file's top-level statements. With none, both are the index of the
 * first token after its using directives. */
struct stretch {
    size_t from, to;
};

struct stretch csharp_top_level(const struct tokens *tokens);

/* The type or function in whose body a definition stands, or NULL. */
const struct definition *csharp_holder(const struct definition *it, const struct definitions *found,
                                       const struct tokens *tokens);

/* Adds the full name of each namespace that a file declares. */
void csharp_add_namespaces(struct strlist *names, const struct tokens *tokens);

/* Whether the sources show a sign of a C# that is newer than Mono's. */
bool csharp_is_modern(const struct sources *sources);

/* Members of language_csharp. */
void csharp_outline(struct outline *outline, const struct tokens *tokens);
void csharp_adapt(struct rewrite *rewrite, const struct sources *sources);
void csharp_drive(struct sources *sources, const struct named_file *driver, const char *name);

#endif
