#include "core/base/settings.h"
#include "tests/support/test.h"

static const char *const shuffles[] = {"none", "swaps", "uniform"};
static const struct setting rows[] = {
    {"pairs", "", SETTING_NUMBER, "3", .min = 1, .max = 100},
    {"p", "", SETTING_NUMBER, "0.1", .places = 3, .max = 1000},
    {"shuffle", "", SETTING_CHOICE, "uniform", .choices = {shuffles, 3, sizeof *shuffles}},
    {"words", "", SETTING_FILE, "", .max = 9},
    {"title", "", SETTING_TEXT, .preset = "none"},
};
static const struct setting_table table = SETTING_TABLE(rows);

static int read_fake(struct buf *out, const char *path, size_t max_bytes, struct error *err)
{
    (void)err;
    buf_printf(out, "%s up to %zu", path, max_bytes);
    return 0;
}

TEST(values_are_typed_and_have_one_spelling)
{
    static const char *const given[] = {"words=a=b", "p = .250", "pairs=03", "shuffle=swaps"};
    struct settings settings;
    struct buf text = {0};
    struct error err;

    settings_init(&settings, table);
    ck_assert_int_eq(settings.values[2].number, 2);
    for (size_t i = 0; i < COUNT_OF(given); i++)
        assert_ok(settings_assign(&settings, span_of(given[i]), "setting", &err));
    assert_fails(settings_read_files(&settings, NULL, &err), "words names a file");
    assert_ok(settings_read_files(&settings, read_fake, &err));
    ck_assert_int_eq(settings.values[1].number, 250);
    ck_assert_str_eq(buf_text(&settings.values[3].file), "a=b up to 9");
    for (size_t i = 0; i < COUNT_OF(given); i++)
        buf_printf(&text, "%s|", settings.values[i].text);
    ck_assert_str_eq(buf_text(&text), "3|0.25|swaps|a=b|");
    assert_fails(settings_assign(&settings, span_of("p=1"), "setting", &err), "given twice");
    buf_release(&text);
    settings_release(&settings);
}

static const char *const refused[][2] = {
    {"pair=3", "unknown setting \"pair\" (did you mean \"pairs\"?); choose from pairs, p, shuffle"},
    {"pairs", "pairs needs a value: pairs=VALUE"},
    {"pairs=0", "pairs takes a whole number from 1 to 100, not \"0\""},
    {"pairs=2.5", "a whole number"},
    {"p=1.001", "p takes a number from 0 to 1 with at most 3 decimal places"},
    {"shuffle=riffle", "choose from none, swaps, uniform"},
};

TEST_EACH(a_bad_assignment_is_told_what_is_valid, refused)
{
    struct settings settings;
    struct error err;

    settings_init(&settings, table);
    assert_fails(settings_assign(&settings, span_of(refused[_i][0]), "setting", &err),
                 refused[_i][1]);
    settings_release(&settings);
}

TEST(each_kind_describes_its_range)
{
    struct buf text = {0};

    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        setting_add_range(&text, &rows[i]);
        buf_add_byte(&text, '|');
    }
    ck_assert_str_eq(buf_text(&text), "1 to 100|0 to 1|none, swaps or uniform|a file|text|");
    buf_release(&text);
}
