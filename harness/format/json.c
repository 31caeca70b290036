#include "harness/format/json.h"

#include "core/base/number.h"
#include "harness/format/escape.h"

#include <inttypes.h>

static void start_line(struct json *json)
{
    buf_add_byte(json->out, '\n');
    buf_repeat(json->out, "  ", json->depth);
}

static void start_value(struct json *json, const char *key)
{
    if (json->needs_comma)
        buf_add_byte(json->out, ',');
    if (json->depth)
        start_line(json);
    if (key) {
        escape_json(json->out, span_of(key));
        buf_add_text(json->out, ": ");
    }
    json->needs_comma = true;
}

static void open_with(struct json *json, const char *key, char bracket)
{
    start_value(json, key);
    buf_add_byte(json->out, bracket);
    json->depth++;
    json->needs_comma = false;
}

static void close_with(struct json *json, char bracket)
{
    json->depth--;
    if (json->needs_comma)
        start_line(json);
    buf_add_byte(json->out, bracket);
    json->needs_comma = true;
    if (json->depth == 0)
        buf_add_byte(json->out, '\n');
}

void json_open_document(struct json *json, int version)
{
    json_open_object(json, NULL);
    json_int(json, "version", version);
}

void json_open_object(struct json *json, const char *key)
{
    open_with(json, key, '{');
}

void json_close_object(struct json *json)
{
    close_with(json, '}');
}

void json_open_array(struct json *json, const char *key)
{
    open_with(json, key, '[');
}

void json_close_array(struct json *json)
{
    close_with(json, ']');
}

void json_text(struct json *json, const char *key, const char *text)
{
    if (text)
        json_span(json, key, span_of(text));
    else
        json_printf(json, key, "null");
}

void json_span(struct json *json, const char *key, struct span text)
{
    start_value(json, key);
    escape_json(json->out, text);
}

void json_texts(struct json *json, const char *key, const struct strlist *texts)
{
    json_open_array(json, key);
    for (size_t i = 0; i < texts->count; i++)
        json_text(json, NULL, texts->items[i]);
    json_close_array(json);
}

void json_bool(struct json *json, const char *key, bool value)
{
    json_printf(json, key, "%s", value ? "true" : "false");
}

void json_flag(struct json *json, const char *key, bool is_set)
{
    if (is_set)
        json_bool(json, key, true);
}

void json_int(struct json *json, const char *key, int64_t value)
{
    json_fixed(json, key, value, 0);
}

void json_count(struct json *json, const char *key, uint64_t count)
{
    json_printf(json, key, "%" PRIu64, count);
}

void json_fixed(struct json *json, const char *key, int64_t value, int places)
{
    start_value(json, key);
    number_add_fixed(json->out, value, places);
}

void json_printf(struct json *json, const char *key, const char *format, ...)
{
    va_list args;

    start_value(json, key);
    va_start(args, format);
    buf_vprintf(json->out, format, args);
    va_end(args);
}
