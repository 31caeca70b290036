/* Results as JSON, out and back in. harness/docs/reference/results.md lists the keys. */
#ifndef PLAYTEST_REPORT_RESULTS_JSON_H
#define PLAYTEST_REPORT_RESULTS_JSON_H

#include "harness/format/json.h"
#include "harness/format/json_read.h"
#include "harness/grade/results.h"

#define RESULTS_VERSION 1

/* Each adds its members to an open object. */
void student_result_write_json(struct json *json, const struct student_result *result);
void run_info_write_json(struct json *json, const struct run_info *run);

/* The same for a case, without its name or its group. */
void case_write_json(struct json *json, const struct case_result *played);

/* Follow each with json_document_check(), and release *out whatever that says. */
void student_result_read_json(struct student_result *out, const struct json_value *root);
void run_info_read_json(struct run_info *out, const struct json_value *root);

/* Getters in the manner of json_read.h. */
struct sha256_digest results_get_digest(const struct json_value *object, const char *key);
int64_t results_get_mark(const struct json_value *object, const char *key);
enum verdict results_get_verdict(const struct json_value *object);

#endif
