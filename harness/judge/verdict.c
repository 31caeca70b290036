#include "harness/judge/verdict.h"

const char *const verdict_names[VERDICT_COUNT] = {
    [VERDICT_PASS] = "pass",   [VERDICT_FORMAT] = "format",   [VERDICT_WRONG] = "wrong",
    [VERDICT_CRASH] = "crash", [VERDICT_TIMEOUT] = "timeout", [VERDICT_LIMIT] = "limit",
    [VERDICT_BUILD] = "build", [VERDICT_ERROR] = "error",
};
