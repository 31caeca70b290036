/* libFuzzer's entry points. The environment variable FUZZ_TARGET picks the parser. */
#include "core/base/choice.h"
#include "tests/support/fuzz.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

static const struct fuzz_target *target;

int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    const char *name = getenv("FUZZ_TARGET");
    struct error err;
    int index = choice_find(CHOICES(fuzz_targets), span_of(name ? name : ""), "FUZZ_TARGET", &err);

    (void)argc;
    (void)argv;
    if (index < 0) {
        fprintf(stderr, "%s\n", err.text);
        exit(2);
    }
    target = &fuzz_targets[index];
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    target->run((struct span){(const char *)data, size});
    return 0;
}
