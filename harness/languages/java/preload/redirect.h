/* Changing a class file, as chapter 4 of the Java Virtual Machine Specification lays it out, so
 * that some of its calls go to native methods of ours. */
#ifndef PLAYTEST_LANGUAGES_JAVA_PRELOAD_REDIRECT_H
#define PLAYTEST_LANGUAGES_JAVA_PRELOAD_REDIRECT_H

#include <stdbool.h>
#include <stddef.h>

#define OUR_CLASS "playtest/Steered"

/* Calls of a method of any of some classes. Ours is static, with the same name; one that stands for
 * an instance's takes that first. */
struct redirect {
    const char *owners; /* each between spaces */
    const char *name, *type, *our_type;
    void (*native)(void);
    bool draws_from_own; /* from a generator that the program may have seeded */
};

struct redirects {
    const struct redirect *rows;
    size_t count;
    bool spares_seeded; /* leaves such generators alone, once the program is seen to seed one */
    bool has_seeded;
};

/* More than either function below adds. */
#define REDIRECT_ROOM 16384

/* Writes the class that has our methods, and returns its length. */
size_t redirect_write_class(unsigned char *out, const struct redirects *redirects);

/* Writes the changed class and returns its length; 0 if it needs no change, or cannot be read. */
size_t redirect_calls(unsigned char *out, const unsigned char *bytes, size_t len,
                      struct redirects *redirects);

#endif
