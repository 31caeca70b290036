#include "core/base/mem.h"
#include "core/base/text.h"
#include "harness/lms/layout.h"
#include "harness/lms/receipt.h"
#include "harness/os/path.h"
#include "harness/submission/handin.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_SEARCHED_BYTES = 256 << 10
};

struct upload {
    const struct entry *entry;
    struct lms_name said;
    char *name; /* the entry's, in UTF-8 */
    char *id, *student, *file;
};

/* One student's uploads, the latest attempt first. */
struct uploads {
    const struct upload *items;
    size_t count;
};

static uint64_t typical_upload(const struct layout *layout)
{
    for (size_t i = 0; layout->lms && i < layout->entries.count; i++) {
        struct lms_name said = {0};

        layout->lms->parse(&said, span_of(path_name(layout->entries.items[i].path)));
        if (said.upload && !said.upload_if_team)
            return said.upload;
    }
    return 0;
}

static struct upload read_name(const struct entry *entry, const struct lms *lms, uint64_t typical)
{
    struct buf decoded = {0};
    struct lms_name said = {0};

    text_to_utf8(&decoded, span_of(path_name(entry->path)));

    struct span name = buf_span(&decoded);

    if (lms)
        lms->parse(&said, name);
    else
        said =
            (struct lms_name){name, name, .file = entry->kind == ENTRY_FOLDER ? span_of("") : name};
    lms_name_settle(&said, typical);

    struct buf file = {0};
    size_t clash_at = said.clash.len ? (size_t)(said.clash.data - said.file.data) : 0;

    buf_add(&file, span_slice(said.file, 0, clash_at));
    buf_add(&file, span_from(said.file, clash_at + said.clash.len));
    if (!file.len && entry->kind != ENTRY_FOLDER)
        buf_add(&file, name);
    return (struct upload){
        entry,          said, buf_take(&decoded), span_copy(said.id), span_copy(said.student),
        buf_take(&file)};
}

static int later_first(uint64_t a, uint64_t b)
{
    return (a < b) - (a > b);
}

static int by_student_then_latest(const void *first, const void *second)
{
    const struct upload *a = first, *b = second;
    const int orders[] = {
        strcmp(a->id, b->id),
        strcmp(a->student, b->student),
        later_first(a->said.attempt, b->said.attempt),
        strcmp(a->file, b->file),
        later_first(a->said.upload, b->said.upload),
        later_first(a->entry->packed.offset, b->entry->packed.offset),
        strcmp(a->entry->path, b->entry->path),
    };

    for (size_t i = 0; i < COUNT_OF(orders); i++)
        if (orders[i])
            return orders[i];
    return 0;
}

/* Whether code quotes the start of a name such as words-1.txt, as far as its hyphen. */
static bool quotes_suffixed_name(struct span code, const struct lms_name *said)
{
    struct span start = span_slice(said->file, 0, (size_t)(said->clash.data - said->file.data) + 1);

    for (size_t at; (at = span_find(code, start)) != SPAN_NOT_FOUND; code = span_from(code, at + 1))
        if (at > 0 && span_count(span_of("\"'`/"), code.data[at - 1]))
            return true;
    return false;
}

/* A suffix that looks like the LMS's is the student's own if another of their files uses it.
 * uploads are one student's. */
static void keep_own_suffixes(const struct container *container, struct upload *uploads,
                              size_t count)
{
    bool has_suffix = false;

    for (size_t i = 0; i < count; i++)
        has_suffix |= uploads[i].said.clash.len > 0;
    for (size_t i = 0; has_suffix && count > 1 && i < count; i++) {
        const struct entry *entry = uploads[i].entry;
        struct buf code = {0};
        bool is_read = entry->kind == ENTRY_FILE && entry->size <= MAX_SEARCHED_BYTES &&
                       container_read(&code, container, entry, &(struct error){0}) == 0;

        for (struct upload *other = uploads; is_read && other < uploads + count; other++) {
            if (!other->said.clash.len || strcmp(other->file, uploads[i].file) == 0 ||
                !quotes_suffixed_name(buf_span(&code), &other->said))
                continue;
            free(other->file);
            other->file = span_copy(other->said.file);
            other->said.clash.len = 0;
        }
        buf_release(&code);
    }
}

/* Settles each file's name, and puts the uploads in order. */
static void sort_uploads(const struct container *container, struct upload *uploads, size_t count)
{
    qsort(uploads, count, sizeof *uploads, by_student_then_latest);
    for (size_t start = 0, end = 0; start < count; start = end) {
        while (end < count && strcmp(uploads[end].id, uploads[start].id) == 0)
            end++;
        keep_own_suffixes(container, uploads + start, end - start);
    }
    qsort(uploads, count, sizeof *uploads, by_student_then_latest);
}

static void read_receipt(struct receipt *out, const struct container *container,
                         const struct upload *upload)
{
    struct buf bytes = {0};

    /* Without its receipt, an attempt keeps the names that its entries give. */
    if (upload->entry->kind == ENTRY_FILE &&
        container_read(&bytes, container, upload->entry, &(struct error){0}) == 0)
        receipt_parse(out, buf_span(&bytes));
    buf_release(&bytes);
}

/* Both a title and a username may hold underscores. A receipt tells where one ends; failing that,
 * the title is what all of the ids start with. */
static char *find_title(const struct container *container, struct uploads all)
{
    struct span title = all.items[0].said.id;

    for (size_t i = 0; i < all.count; i++) {
        struct span id = all.items[i].said.id;
        struct receipt receipt = {0};

        if (all.items[i].said.is_receipt)
            read_receipt(&receipt, container, &all.items[i]);

        size_t len = receipt.username.len;
        bool tells =
            len && len < id.len && span_equal(span_from(id, id.len - len), receipt.username);

        receipt_release(&receipt);
        if (tells)
            return span_copy(span_slice(id, 0, id.len - len));
        while (title.len && (title.data[title.len - 1] != '_' || !span_has_start(id, title)))
            title.len--;
    }
    return span_copy(title);
}

/* The first upload of the latest attempt that has files, or NULL. */
static const struct upload *choose_attempt(struct handin *handin, struct uploads uploads)
{
    const struct upload *latest = NULL;
    size_t attempts = 1;
    bool are_dated = true;

    for (size_t i = 0; i < uploads.count; i++) {
        const struct lms_name *said = &uploads.items[i].said;

        attempts += i && !span_equal(said->when, uploads.items[i - 1].said.when);
        are_dated &= said->attempt != 0;
        if (!latest && !said->is_receipt)
            latest = &uploads.items[i];
    }
    if (!latest)
        handin->doubt = string_copy(
            "there is a receipt but no file; the answer may have been typed into the LMS");
    else if (attempts > 1 && !are_dated)
        handin->doubt = string_copy("there are several attempts, and their dates cannot be read; "
                                    "remove all but the latest");
    else if (attempts > 1)
        strlist_printf(&handin->notes, "of %zu attempts, took the latest that has files: %.*s",
                       attempts, SPAN_ARGS(latest->said.when));
    return handin->doubt ? NULL : latest;
}

static void add_upload(struct handin *handin, const struct upload *upload,
                       const struct receipt *receipt)
{
    struct span original = receipt_original_name(receipt, upload->name);
    char *name = span_copy(original.len ? original : span_of(upload->file));

    if (upload->said.clash.len)
        strlist_printf(&handin->notes, "%.*s was given back its original name, %s",
                       SPAN_ARGS(upload->said.file), name);
    parts_add(&handin->parts, upload->entry, name);
    free(name);
}

static void add_attempt(struct handin *handin, struct uploads uploads,
                        const struct receipt *receipt)
{
    const struct upload *latest = choose_attempt(handin, uploads), *kept = NULL;

    handin->time = latest ? latest->said.attempt : 0;
    for (const struct upload *upload = latest; upload && upload < uploads.items + uploads.count;
         upload++) {
        if (upload->said.is_receipt || upload->said.attempt != latest->said.attempt)
            continue;
        if (kept && *kept->file && strcmp(kept->file, upload->file) == 0) {
            strlist_printf(&handin->notes,
                           "%.*s was left out, because %.*s is a later upload of it",
                           SPAN_ARGS(upload->said.file), SPAN_ARGS(kept->said.file));
            continue;
        }
        add_upload(handin, upload, receipt);
        kept = upload;
    }
}

/* The receipt of the latest attempt that has files, or else the latest of all. */
static const struct upload *find_receipt(struct uploads uploads)
{
    const struct upload *receipt = NULL;
    uint64_t wanted = 0;

    for (size_t i = uploads.count; i-- > 0;)
        if (!uploads.items[i].said.is_receipt)
            wanted = uploads.items[i].said.attempt;
    for (size_t i = 0; i < uploads.count; i++)
        if (uploads.items[i].said.is_receipt &&
            (!receipt || uploads.items[i].said.attempt == wanted))
            receipt = &uploads.items[i];
    return receipt;
}

static struct handin make_student(const struct container *container, struct uploads uploads,
                                  const char *title)
{
    struct handin student = {.container = container};
    const struct upload *with_receipt = find_receipt(uploads);
    struct span id = uploads.items[0].said.id, name = uploads.items[0].said.student;
    struct receipt receipt = {0};

    if (with_receipt)
        read_receipt(&receipt, container, with_receipt);
    span_skip(&id, title);
    span_skip(&name, title);
    student.id = span_copy(id);
    student.name = span_copy(receipt.student.len ? receipt.student : name);
    for (size_t i = 0; i < uploads.count; i++)
        student.late |= uploads.items[i].said.late;
    add_attempt(&student, uploads, &receipt);
    receipt_release(&receipt);
    return student;
}

/* Two names under one id are never merged: the id is then not what it seems. */
static void add_students(struct roster *roster, struct uploads all, const char *title)
{
    for (size_t start = 0, end = 0; start < all.count; start = end) {
        const struct upload *first = &all.items[start];

        while (end < all.count && strcmp(all.items[end].id, first->id) == 0 &&
               strcmp(all.items[end].student, first->student) == 0)
            end++;

        struct handin student =
            make_student(roster->container, (struct uploads){first, end - start}, title);

        if ((start && strcmp(first[-1].id, first->id) == 0) ||
            (end < all.count && strcmp(all.items[end].id, first->id) == 0)) {
            free(student.id);
            student.id = string_printf("%s (%s)", first->id, first->student);
        }
        ARRAY_PUSH(roster->students, roster->count, student);
    }
}

void place_students(struct roster *roster, const struct layout *layout)
{
    size_t count = layout->entries.count;
    struct upload *uploads = mem_alloc(count, sizeof *uploads);
    struct uploads all = {uploads, count};
    uint64_t typical = typical_upload(layout);

    for (size_t i = 0; i < count; i++)
        uploads[i] = read_name(&layout->entries.items[i], layout->lms, typical);
    sort_uploads(roster->container, uploads, count);

    char *title = count && layout->lms && layout->lms->has_receipts
                      ? find_title(roster->container, all)
                      : string_copy("");

    add_students(roster, all, title);
    for (size_t i = 0; i < count; i++) {
        free(uploads[i].name);
        free(uploads[i].id);
        free(uploads[i].student);
        free(uploads[i].file);
    }
    free(uploads);
    free(title);
}
