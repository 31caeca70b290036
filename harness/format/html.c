#include "harness/format/html.h"

#include "harness/format/escape.h"
#include "harness/os/asset.h"

#include <string.h>

void html_open(struct buf *out, const char *title, struct span more_style, struct span script)
{
    buf_add_text(out, "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
                      "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n");
    if (script.len)
        buf_printf(out, "<script>\n%.*s</script>\n", SPAN_ARGS(script));
    /* The policy is a second guard, behind escaping, against markup in a student's output. It binds
     * only what comes after it. */
    buf_add_text(out, "<meta http-equiv=\"Content-Security-Policy\" "
                      "content=\"default-src 'none'; style-src 'unsafe-inline'\">\n");
    html_element(out, "title", "%s", title);
    buf_add_text(out, "\n<style>\n");
    buf_add(out, asset_find("harness/format/assets/page.css"));
    buf_add(out, more_style);
    buf_add_text(out, "</style>\n</head>\n<body>\n<main>\n");
    html_element(out, "h1", "%s", title);
    buf_add_byte(out, '\n');
}

void html_close(struct buf *out)
{
    buf_add_text(out, "</main>\n<footer>Made by playtest</footer>\n</body>\n</html>\n");
}

void html_element(struct buf *out, const char *tag, const char *format, ...)
{
    struct buf text = {0};
    va_list args;

    va_start(args, format);
    buf_vprintf(&text, format, args);
    va_end(args);
    buf_printf(out, "<%s>", tag);
    escape_markup(out, buf_span(&text));
    buf_printf(out, "</%.*s>", (int)strcspn(tag, " "), tag);
    buf_release(&text);
}

void html_open_table(struct buf *out, const char *const *headings)
{
    buf_add_text(out, "<div class=\"scroll\"><table>\n<thead><tr>");
    for (; *headings; headings++) {
        bool is_number = (*headings)[0] == '>';

        html_element(out, is_number ? "th class=\"number\"" : "th", "%s", *headings + is_number);
    }
    buf_add_text(out, "</tr></thead>\n<tbody>\n");
}

void html_close_table(struct buf *out)
{
    buf_add_text(out, "</tbody>\n</table></div>\n");
}
