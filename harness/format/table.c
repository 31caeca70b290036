#include "harness/format/table.h"

#include "core/base/mem.h"
#include "core/base/utf8.h"
#include "harness/format/escape.h"

#include <stdlib.h>
#include <string.h>

void table_cell(struct table *table, const char *format, ...)
{
    struct buf raw = {0}, safe = {0};
    va_list args;

    va_start(args, format);
    buf_vprintf(&raw, format, args);
    va_end(args);
    escape_line(&safe, buf_span(&raw));
    strlist_adopt(&table->cells, buf_take(&safe));
    buf_release(&raw);
}

void table_cells(struct table *table, const char *const *texts)
{
    for (; *texts; texts++)
        table_cell(table, "%s", *texts);
}

static void write_row(struct buf *out, const struct table *table, size_t first,
                      const size_t *widths)
{
    struct buf row = {0};

    for (size_t column = 0; table->align[column] && first + column < table->cells.count; column++) {
        const char *cell = table->cells.items[first + column];
        size_t padding = widths[column] - utf8_length(span_of(cell));
        size_t before = table->align[column] == 'r' ? padding : 0;

        buf_repeat(&row, " ", (column ? 2 : table->indent) + before);
        buf_add_text(&row, cell);
        buf_repeat(&row, " ", padding - before);
    }
    buf_add(out, span_trim_end(buf_span(&row)));
    buf_add_byte(out, '\n');
    buf_release(&row);
}

void table_finish(struct buf *out, struct table *table)
{
    size_t columns = strlen(table->align);
    size_t *widths = mem_alloc(columns, sizeof *widths);

    for (size_t i = 0; i < table->cells.count; i++) {
        size_t width = utf8_length(span_of(table->cells.items[i]));

        if (width > widths[i % columns])
            widths[i % columns] = width;
    }
    for (size_t first = 0; first < table->cells.count; first += columns)
        write_row(out, table, first, widths);
    free(widths);
    strlist_release(&table->cells);
}
