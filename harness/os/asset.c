#include "harness/os/asset.h"

#include <string.h>

/* The assembler includes each file, so the build needs no tool to turn bytes into C. */
#define ASSET(n, path, file)                                                   \
    __asm__(".pushsection .rodata\n"                                           \
            "asset_start_" #n ": .incbin \"" file "\"\n"                       \
            "asset_end_" #n ": .byte 0\n"                                      \
            ".popsection\n");                                                  \
    extern const char asset_start_##n[] __attribute__((visibility("hidden"))); \
    extern const char asset_end_##n[] __attribute__((visibility("hidden")));
#include "assets.def"
#undef ASSET

static const struct asset {
    const char *path, *start, *end;
} assets[] = {
#define ASSET(n, path, file) {path, asset_start_##n, asset_end_##n},
#include "assets.def" /* NOLINT(readability-duplicate-include) */
    {0},
};

struct span asset_find(const char *path)
{
    for (const struct asset *asset = assets; asset->path; asset++)
        if (strcmp(asset->path, path) == 0)
            return (struct span){asset->start, (size_t)(asset->end - asset->start)};
    return (struct span){0};
}

void asset_list(struct strlist *paths, const char *folder)
{
    for (const struct asset *asset = assets; asset->path; asset++) {
        struct span path = span_of(asset->path);

        if (span_skip(&path, folder) && span_skip(&path, "/"))
            strlist_add_span(paths, path);
    }
}
