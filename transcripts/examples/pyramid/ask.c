#include "ask.h"

#include <stdio.h>
#include <stdlib.h>

int ask_number(const char *prompt, int least, int most)
{
    char line[100], *end;

    for (;;) {
        printf("%s", prompt);
        if (!fgets(line, sizeof line, stdin))
            exit(1);

        long number = strtol(line, &end, 10);

        if (end > line && number >= least && number <= most)
            return (int)number;
    }
}
