/* Stand-ins for what students on Windows use in C and C++. */
#ifndef PLAYTEST_LANGUAGES_C_WINDOWS_H
#define PLAYTEST_LANGUAGES_C_WINDOWS_H

#include "harness/languages/language.h"

/* Glue that must be read before each source file, if it is there. */
#define WINDOWS_FORCED "playtest-windows.h"

/* Well-known names that have no stand-in. */
#define WINDOWS_UNSERVED                                                                        \
    "GetAsyncKeyState GetKeyState MessageBox MessageBoxA PlaySound ShellExecute ShellExecuteA " \
    "ReadConsoleInput INPUT_RECORD WriteConsoleOutput CHAR_INFO CreateConsoleScreenBuffer "     \
    "CreateThread CONSOLE_FONT_INFOEX SYSTEMTIME LARGE_INTEGER RECT HDC WINAPI FindFirstFile"

/* Members of the two languages. */
void windows_add_headers(struct sources *sources);
void windows_adapt(struct rewrite *rewrite, const struct sources *sources);

#endif
