/* One thing in a folder or a zip. */
#ifndef PLAYTEST_FORMAT_ENTRY_H
#define PLAYTEST_FORMAT_ENTRY_H

#include "core/base/span.h"

#include <stdint.h>

enum entry_kind {
    ENTRY_FILE,
    ENTRY_FOLDER,
    ENTRY_LINK,
    ENTRY_SPECIAL, /* a device, pipe or socket */
    ENTRY_OUTSIDE, /* its path is absolute or climbs out */
};

struct entry {
    char *path; /* from the root, with '/' between names and none at the end */
    uint64_t size;
    enum entry_kind kind;
    bool is_executable;
    struct {
        uint64_t offset, size;
        uint32_t crc;
        uint16_t method;
        bool is_encrypted;
    } packed; /* in a zip */
};

/* {0} is empty. It owns the paths. */
struct entries {
    struct entry *items;
    size_t count;
};

/* Sets the kind and is_executable from a Unix mode. */
void entry_set_mode(struct entry *entry, unsigned mode);

/* Adds a copy of entry under another path. */
void entries_add(struct entries *entries, struct entry entry, struct span path);
void entries_release(struct entries *entries);

/* Whether a relative path stays below the folder that it is joined to. */
bool entry_stays_inside(const char *path);

#endif
