/* What tells one assignment from another, and one case from another. */
#include "harness/assignment/assignment.h"

#include <inttypes.h>

static void hash_files(struct sha256 *hash, const char *label, const struct file_set *files)
{
    for (size_t i = 0; i < files->count; i++) {
        sha256_add_field(hash, span_of(label));
        sha256_add_field(hash, span_of(files->items[i].path));
        sha256_add_field(hash, buf_span(&files->items[i].bytes));
    }
}

static void hash_case(struct sha256 *hash, const struct assignment_case *hashed)
{
    struct test_case graded = hashed->test;
    struct buf text = {0};

    graded.comments = (struct strlist){0};
    graded.locked = false;
    transcript_write(&text, &graded);
    sha256_add_field(hash, span_of(hashed->name));
    sha256_add_field(hash, buf_span(&text));
    hash_files(hash, "before", &graded.setting.files);
    hash_files(hash, "after", &graded.expected.files);
    buf_release(&text);
}

static void hash_teachers_programs(struct sha256 *hash, const struct group *group)
{
    hash_files(hash, "driver", &group->drivers.files);
    hash_files(hash, "checker", &group->checker.files);
}

void assignment_hash_cases(struct assignment *assignment)
{
    hash_files(&assignment->hash, "provided", &assignment->provided.files);
    hash_files(&assignment->setup, "provided", &assignment->provided.files);
    for (size_t i = 0; i < assignment->group_count; i++) {
        hash_teachers_programs(&assignment->hash, &assignment->groups[i]);
        hash_teachers_programs(&assignment->groups[i].setup, &assignment->groups[i]);
    }
    for (size_t i = 0; i < assignment->case_count; i++) {
        struct assignment_case *next = &assignment->cases[i];
        struct sha256 own = assignment->setup;

        hash_case(&assignment->hash, next);
        hash_case(&own, next);
        sha256_add_field(&own, span_of(next->is_pair ? "pair" : ""));
        sha256_add_field(&own, span_of(sha256_finish(assignment->groups[next->group].setup).hex));
        next->digest = sha256_finish(own);
    }
}

/* Under rules, examples are given only for cases that have points of their own. */
struct sha256_digest assignment_exam_digest(const struct assignment *assignment)
{
    struct buf text = {0};

    buf_printf(&text, "%" PRIu64 " %d %d", assignment->seed, assignment_has_rules(assignment),
               assignment->wording_cost == WORDING_IS_WRONG);
    for (size_t i = 0; i < assignment->case_count; i++)
        buf_printf(&text, " %s %d", assignment->cases[i].digest.hex,
                   assignment_has_rules(assignment) &&
                       assignment->groups[assignment->cases[i].group].points);

    struct sha256_digest digest = sha256_of(buf_span(&text));

    buf_release(&text);
    return digest;
}
