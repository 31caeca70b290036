/* Named values checked against a table: a game's settings, and a bot's parameters. */
#ifndef PLAYTEST_BASE_SETTINGS_H
#define PLAYTEST_BASE_SETTINGS_H

#include "core/base/choice.h"
#include "core/base/strlist.h"

#include <stdint.h>

#define SETTINGS_MAX 12

enum setting_kind {
    SETTING_NUMBER,
    SETTING_CHOICE,
    SETTING_TEXT,
    SETTING_FILE, /* a path; empty for none */
};

/* NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): ordered as a table row reads */
struct setting {
    const char *name;
    const char *help; /* without a capital or a stop */
    enum setting_kind kind;
    const char *preset; /* the default, as a user would write it */

    /* A number is a whole count of 10^-places, as are its limits: 0.25 at 6 places is 250000.
     * For a file, max is its size limit in bytes. */
    int places;
    int64_t min, max;
    struct choices choices;
};

struct setting_table {
    const struct setting *rows;
    size_t count;
};

/* For static initialisers. */
#define SETTING_TABLE(array)     \
    {                            \
        (array), COUNT_OF(array) \
    }

struct setting_value {
    bool given;
    int64_t number;  /* the number, or the index of the choice */
    char *text;      /* one spelling for each value: "0.5" for ".50" */
    struct buf file; /* its bytes, once settings_read_files() has run */
};

/* values[i] belongs to table.rows[i]. */
struct settings {
    struct setting_table table;
    struct setting_value values[SETTINGS_MAX];
};

/* How files reach core/, which opens none: adds the bytes at path, or refuses over max_bytes. */
typedef int file_reader(struct buf *out, const char *path, size_t max_bytes, struct error *err);

/* Gives every setting its default. The caller ends *settings with settings_release(). */
void settings_init(struct settings *settings, struct setting_table table);
void settings_release(struct settings *settings);

/* Takes "KEY=VALUE". noun is what messages call a key: "setting". An unknown key gets the valid
 * ones, a bad value gets its range, and a key given twice is refused. */
int settings_assign(struct settings *settings, struct span assignment, const char *noun,
                    struct error *err);

/* Reads each file that a setting names. With no reader, naming one is an error. */
int settings_read_files(struct settings *settings, file_reader *read, struct error *err);

/* One value of a number or a choice, for reading a deal's arguments by the same rules. */
int setting_parse(int64_t *number, const struct setting *setting, struct span text,
                  struct error *err);

/* What a setting takes: "1 to 100", "none, swaps or uniform", "a file". */
void setting_add_range(struct buf *out, const struct setting *setting);

#endif
