#include "harness/languages/program.h"
#include "tests/support/test.h"

static const struct {
    const char *problem, *line;
} problems[] = {
    {"  File \"a\", line 2\n    errors += 1\nIndentationError: no", "IndentationError: no"},
    {"a.js:1\nlog('a: error: b' +);\n   ^\nSyntaxError: no", "SyntaxError: no"},
    {"errors.c: In function 'error':\nerrors.c:2:1: error: one\n 2 | errors\na.c:3:1: error: two",
     "errors.c:2:1: error: one"},
    {"a.c:1:1: warning: x\n  1 | a: error: b\na.c:1:10: fatal error: b.h",
     "a.c:1:10: fatal error: b.h"},
    {"ld: in function `main':\na.c:(.text+0x5): undefined reference to `f'\ncollect2: error: ld",
     "undefined reference to `f'"},
    {"ld: a.o:(.bss+0x0): multiple definition of `n'; b.o: first defined here\ncollect2: error: ld",
     "multiple definition of `n'"},
    {"no source file\nerrors.txt was left out", "no source file"},
};

TEST_EACH(the_reason_is_the_line_that_names_the_mistake, problems)
{
    assert_bytes(build_failure_line(problems[_i].problem), span_of(problems[_i].line));
}
