#include "harness/format/json_read.h"

#include "core/base/mem.h"
#include "core/base/number.h"
#include "core/base/text.h"
#include "core/base/utf8.h"
#include "harness/os/file.h"

#include <stdlib.h>
#include <string.h>

static bool take(struct span *rest, const char *token)
{
    span_cut_while(rest, ascii_is_space);
    return span_skip(rest, token);
}

static bool take_unit(struct span *rest, uint32_t *unit)
{
    *unit = 0;
    for (size_t i = 0; i < 4; i++) {
        int digit = i < rest->len ? number_hex_digit(rest->data[i]) : -1;

        if (digit < 0)
            return false;
        *unit = *unit << 4 | (uint32_t)digit;
    }
    *rest = span_from(*rest, 4);
    return true;
}

static bool parse_unicode(struct buf *out, struct span *rest)
{
    uint32_t unit, low;

    if (!take_unit(rest, &unit) || (unit & 0xfc00) == 0xdc00)
        return false;
    if ((unit & 0xfc00) == 0xd800) {
        if (!span_skip(rest, "\\u") || !take_unit(rest, &low) || (low & 0xfc00) != 0xdc00)
            return false;
        unit = 0x10000 + ((unit & 0x3ff) << 10 | (low & 0x3ff));
    }
    utf8_add(out, unit);
    return true;
}

static bool parse_escape(struct buf *out, struct span *rest)
{
    static const char written[] = "\"\\/bfnrt", meant[] = "\"\\/\b\f\n\r\t";
    const char *found = rest->len ? memchr(written, rest->data[0], sizeof written - 1) : NULL;

    if (!found)
        return span_skip(rest, "u") && parse_unicode(out, rest);
    buf_add_byte(out, meant[found - written]);
    *rest = span_from(*rest, 1);
    return true;
}

/* What follows the opening quote. */
static bool parse_string(struct buf *out, struct span *rest)
{
    for (;;) {
        size_t len = 0;

        while (len < rest->len && rest->data[len] != '"' && rest->data[len] != '\\' &&
               (unsigned char)rest->data[len] >= ' ')
            len++;
        buf_add(out, span_slice(*rest, 0, len));
        *rest = span_from(*rest, len);
        if (!span_skip(rest, "\\"))
            return span_skip(rest, "\"");
        if (!parse_escape(out, rest))
            return false;
    }
}

static bool skip_digits(struct span *rest)
{
    return span_cut_while(rest, ascii_is_digit).len > 0;
}

static bool skip_number(struct span *rest)
{
    span_skip(rest, "-");
    if (!skip_digits(rest) || (span_skip(rest, ".") && !skip_digits(rest)))
        return false;
    if (!span_skip(rest, "e") && !span_skip(rest, "E"))
        return true;
    if (!span_skip(rest, "+"))
        span_skip(rest, "-");
    return skip_digits(rest);
}

static bool parse_key(struct json_value *member, struct span *rest)
{
    struct buf key = {0};
    bool valid = take(rest, "\"") && parse_string(&key, rest) && take(rest, ":");

    member->key = span_copy(buf_span(&key));
    buf_release(&key);
    return valid;
}

static bool parse_value(struct json_value *out, struct span *rest, size_t depth);

static bool parse_items(struct json_value *out, enum json_kind kind, struct span *rest,
                        size_t depth)
{
    const char *closer = kind == JSON_OBJECT ? "}" : "]";

    out->kind = kind;
    if (take(rest, closer))
        return true;
    do {
        ARRAY_PUSH(out->items, out->count, (struct json_value){.document = out->document});

        struct json_value *item = &out->items[out->count - 1];

        if ((kind == JSON_OBJECT && !parse_key(item, rest)) || !parse_value(item, rest, depth + 1))
            return false;
    } while (take(rest, ","));
    return take(rest, closer);
}

static bool parse_value(struct json_value *out, struct span *rest, size_t depth)
{
    if (depth > JSON_MAX_DEPTH)
        return false;
    if (take(rest, "{"))
        return parse_items(out, JSON_OBJECT, rest, depth);
    if (span_skip(rest, "["))
        return parse_items(out, JSON_ARRAY, rest, depth);
    if (span_skip(rest, "null"))
        return true;
    if (span_skip(rest, "\"")) {
        out->kind = JSON_TEXT;
        return parse_string(&out->text, rest);
    }

    struct span start = *rest;

    out->kind = span_skip(rest, "true") || span_skip(rest, "false") ? JSON_BOOL : JSON_NUMBER;
    if (out->kind == JSON_NUMBER && !skip_number(rest))
        return false;
    buf_add(&out->text, span_slice(start, 0, start.len - rest->len));
    return true;
}

static int parse_root(struct json_document *document, struct span text, struct error *err)
{
    struct span rest = text;

    if (parse_value(&document->root, &rest, 0) && span_trim(rest).len == 0)
        return 0;
    return error_at(err, document->path,
                    span_count(span_slice(text, 0, text.len - rest.len), '\n') + 1,
                    "%s; copy it again, or make it again",
                    span_trim(rest).len ? "this is not the JSON that playtest writes"
                                        : "the file is cut short");
}

static int check_version(struct json_document *document, int newest, struct error *err)
{
    uint64_t version = json_get_count(&document->root, "version");

    if (version == 0)
        json_refuse(&document->root, "version");
    if (version > (uint64_t)newest)
        return error_input(err,
                           "%s: a newer playtest wrote this, and this one reads up to version %d; "
                           "upgrade playtest",
                           document->path, newest);
    return json_document_check(document, err);
}

int json_document_parse(struct json_document *out, struct span file, const char *path, int newest,
                        struct error *err)
{
    struct text_reader reader;

    if (text_reader_open(&reader, file, path, JSON_MAX_BYTES, err) != 0)
        return -1;

    *out = (struct json_document){{.document = out}, {.document = out}, path, NULL};

    int rc = parse_root(out, reader.rest, err);

    text_reader_release(&reader);
    if (rc == 0)
        rc = check_version(out, newest, err);
    if (rc != 0)
        json_document_release(out);
    return rc;
}

int json_document_load(struct json_document *out, const char *path, int newest, struct error *err)
{
    struct buf file = {0};
    int rc = file_read(&file, path, JSON_MAX_BYTES, err);

    if (rc == 0)
        rc = json_document_parse(out, buf_span(&file), path, newest, err);
    buf_release(&file);
    return rc;
}

int json_document_check(const struct json_document *document, struct error *err)
{
    if (!document->bad_key)
        return 0;
    return error_input(err,
                       "%s: \"%s\" is missing or not as playtest writes it; make the file again",
                       document->path, document->bad_key);
}

static void release_value(struct json_value *value)
{
    for (size_t i = 0; i < value->count; i++)
        release_value(&value->items[i]);
    free(value->items);
    free(value->key);
    buf_release(&value->text);
}

void json_document_release(struct json_document *document)
{
    release_value(&document->root);
    *document = (struct json_document){0};
}

const struct json_value *json_find(const struct json_value *object, const char *key)
{
    for (size_t i = 0; object->kind == JSON_OBJECT && i < object->count; i++)
        if (strcmp(object->items[i].key, key) == 0)
            return object->items[i].kind == JSON_NULL ? NULL : &object->items[i];
    return NULL;
}

void json_refuse(const struct json_value *object, const char *key)
{
    if (!object->document->bad_key)
        object->document->bad_key = key ? key : "an item of a list";
}

const struct json_value *json_get(const struct json_value *object, const char *key,
                                  enum json_kind kind)
{
    const struct json_value *empty = &object->document->empty;
    const struct json_value *found = key ? json_find(object, key) : object;

    if (found && found->kind == kind)
        return found;
    json_refuse(object, key);
    return empty;
}

const char *json_get_text(const struct json_value *object, const char *key)
{
    return buf_text(&json_get(object, key, JSON_TEXT)->text);
}

void json_get_texts(struct strlist *out, const struct json_value *object, const char *key)
{
    const struct json_value *list = json_get(object, key, JSON_ARRAY);

    for (size_t i = 0; i < list->count; i++)
        strlist_add(out, json_get_text(&list->items[i], NULL));
}

bool json_get_bool(const struct json_value *object, const char *key)
{
    return span_is(buf_span(&json_get(object, key, JSON_BOOL)->text), "true");
}

bool json_get_flag(const struct json_value *object, const char *key)
{
    return json_find(object, key) && json_get_bool(object, key);
}

uint64_t json_get_count(const struct json_value *object, const char *key)
{
    uint64_t count;

    if (number_parse(buf_span(&json_get(object, key, JSON_NUMBER)->text), &count))
        return count;
    json_refuse(object, key);
    return 0;
}

int64_t json_get_fixed(const struct json_value *object, const char *key, int places)
{
    struct span digits = buf_span(&json_get(object, key, JSON_NUMBER)->text);
    int64_t value;

    if (number_parse_fixed(digits, places, &value))
        return value;
    json_refuse(object, key);
    return 0;
}
