#include <ask.h>
#include <stdio.h>

int main(void)
{
    int height = ask_number("Height: ", 1, 8);

    for (int row = 1; row <= height; row++)
        printf("%*s%.*s\n", height - row, "", 2 * row - 1, "***************");
}
