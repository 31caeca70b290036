// A model-written example.
#include "gallows.hpp"

#include <cstdio>

void draw(int misses)
{
    char rows[][16] = {"     ______   ", "     |    |   ", "     |        ",
                       "     |        ", "     |        ", "     |        ",
                       "   __|_____   ", "   |      |___", "   |_________|"};
    const struct {
        int row, column;
        char mark;
    } parts[MAX_ERRS] = {{2, 10, 'O'}, {3, 10, '|'},  {4, 10, '|'}, {5, 9, '/'},
                         {3, 9, '/'},  {3, 11, '\\'}, {5, 11, '\\'}};

    for (int i = 0; i < misses; i++)
        rows[parts[i].row][parts[i].column] = parts[i].mark;
    if (misses >= 2 && misses < 5)
        rows[3][13] = '\0';
    for (const char *row : rows)
        std::puts(row);
    std::puts("");
}
