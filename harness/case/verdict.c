#include "harness/case/verdict.h"

const char *const verdict_names[VERDICT_COUNT] = {
    [VERDICT_PASS] = "pass",   [VERDICT_FORMAT] = "format", [VERDICT_WORDING] = "wording",
    [VERDICT_WRONG] = "wrong", [VERDICT_CRASH] = "crash",   [VERDICT_TIMEOUT] = "timeout",
    [VERDICT_LIMIT] = "limit", [VERDICT_BUILD] = "build",   [VERDICT_ERROR] = "error",
};

const char *const verdict_meanings[VERDICT_COUNT] = {
    [VERDICT_PASS] = "the program printed exactly what it should",
    [VERDICT_FORMAT] = "the program is right but for its spaces or line breaks",
    [VERDICT_WORDING] = "the program is right but for the words of a message",
    [VERDICT_WRONG] = "the program did not print, or did not ask, what it should",
    [VERDICT_CRASH] = "the program stopped with an error",
    [VERDICT_TIMEOUT] = "the program ran out of time",
    [VERDICT_LIMIT] = "the program used more than it is allowed",
    [VERDICT_BUILD] = "there was no program to run, or it did not compile",
    [VERDICT_ERROR] = "playtest could not grade this, which is not a zero",
};
