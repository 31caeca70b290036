/* Reads back the JSON that we wrote, perhaps after other tools have handled it. */
#ifndef PLAYTEST_FORMAT_JSON_READ_H
#define PLAYTEST_FORMAT_JSON_READ_H

#include "core/base/error.h"
#include "core/base/strlist.h"

#include <stdint.h>

#define JSON_MAX_BYTES ((size_t)256 << 20)
#define JSON_MAX_DEPTH 32

enum json_kind {
    JSON_NULL,
    JSON_BOOL,
    JSON_NUMBER,
    JSON_TEXT,
    JSON_ARRAY,
    JSON_OBJECT,
};

struct json_value {
    enum json_kind kind;
    char *key;                /* in an object; else NULL */
    struct buf text;          /* a string's bytes; a number, true or false as it was written */
    struct json_value *items; /* of an array or an object */
    size_t count;
    struct json_document *document;
};

/* The getters below cannot fail. One that finds nothing of its kind gives an empty value and notes
 * the key, so that a reader takes all that it needs and then calls json_document_check() once. */
struct json_document {
    struct json_value root, empty;
    const char *path;    /* for messages; borrowed */
    const char *bad_key; /* the first that was missing or invalid */
};

/* The file must be an object whose "version" is from 1 to newest. On success *out must not move
 * until the caller ends it with json_document_release(). */
int json_document_parse(struct json_document *out, struct span file, const char *path, int newest,
                        struct error *err);
int json_document_load(struct json_document *out, const char *path, int newest, struct error *err);
int json_document_check(const struct json_document *document, struct error *err);
void json_document_release(struct json_document *document);

/* NULL if the member is missing or null, which is not noted. */
const struct json_value *json_find(const struct json_value *object, const char *key);

/* Notes a member that its reader finds invalid. */
void json_refuse(const struct json_value *object, const char *key);

/* With a NULL key, each getter reads the value itself, such as an array's item. */
const struct json_value *json_get(const struct json_value *object, const char *key,
                                  enum json_kind kind);
const char *json_get_text(const struct json_value *object, const char *key);
void json_get_texts(struct strlist *out, const struct json_value *object, const char *key);
bool json_get_bool(const struct json_value *object, const char *key);
/* One that is written only when it is true. */
bool json_get_flag(const struct json_value *object, const char *key);
uint64_t json_get_count(const struct json_value *object, const char *key);

/* As a whole number of 10^-places. */
int64_t json_get_fixed(const struct json_value *object, const char *key, int places);

#endif
