/* Writes indented JSON. key is NULL for the document itself and for an array's items. */
#ifndef PLAYTEST_FORMAT_JSON_H
#define PLAYTEST_FORMAT_JSON_H

#include "core/base/strlist.h"

#include <stdint.h>

/* Start as {.out = &buf}. The buffer may be emptied between calls, to stream a long document. */
struct json {
    struct buf *out;
    size_t depth;
    bool needs_comma;
};

/* Opens the top-level object with its "version". End it with json_close_object(). */
void json_open_document(struct json *json, int version);

void json_open_object(struct json *json, const char *key);
void json_close_object(struct json *json);
void json_open_array(struct json *json, const char *key);
void json_close_array(struct json *json);

/* NULL text is written as null. */
void json_text(struct json *json, const char *key, const char *text);
void json_span(struct json *json, const char *key, struct span text);
void json_texts(struct json *json, const char *key, const struct strlist *texts);
void json_bool(struct json *json, const char *key, bool value);
/* Nothing unless it is set. */
void json_flag(struct json *json, const char *key, bool is_set);
void json_int(struct json *json, const char *key, int64_t value);

void json_count(struct json *json, const char *key, uint64_t count);
/* value / 10^places, exactly. */
void json_fixed(struct json *json, const char *key, int64_t value, int places);

/* A value that format spells as valid JSON, such as "%.6f". */
void json_printf(struct json *json, const char *key, const char *format, ...) PRINTF_LIKE(3, 4);

#endif
