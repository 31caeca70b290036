#include "harness/run/sandbox/grants.h"

#include "core/base/mem.h"
#include "harness/os/names.h"
#include "harness/os/path.h"
#include "harness/run/sandbox/confinement.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    MAX_LINKS_FOLLOWED = 40
};

/* What any program needs in order to start, and no place where people keep their own files.
 * harness/docs/internals/sandbox.md repeats this list. */
static const char system_files[] =
    "/bin /lib /lib64 /usr/bin /usr/lib /usr/lib64 /usr/libexec /usr/include "
    "/usr/local/lib /usr/local/lib64 /usr/local/include /nix/store "
    "/usr/share/dict /usr/share/terminfo /usr/share/zoneinfo /usr/share/crypto-policies "
    "/etc/alternatives /etc/ld.so.cache /etc/localtime /etc/terminfo "
    "/etc/crypto-policies /etc/ssl/openssl.cnf /etc/pki/tls/openssl.cnf";

static const char *const devices[] = {"/dev/null", "/dev/zero", "/dev/random", "/dev/urandom",
                                      "/dev/tty"};

/* A path being resolved one name at a time, as the kernel would, to learn the links on the way. */
struct route {
    struct buf reached;
    const char *known; /* a path that was reached before, so that all above it are folders */
    struct strlist *links;
    int links_followed;
    bool is_folder;
};

static bool follow_path(struct route *route, const char *path);

static bool follow_link(struct route *route, size_t parent_len)
{
    const char *link = buf_text(&route->reached);
    char target[PATH_MAX];
    ssize_t len = readlink(link, target, sizeof target - 1);

    if (len <= 0 || ++route->links_followed > MAX_LINKS_FOLLOWED)
        return false;
    target[len] = '\0';
    if (!strlist_has(route->links, link))
        strlist_add(route->links, link);
    buf_truncate(&route->reached, *target == '/' ? 0 : parent_len);
    return follow_path(route, target);
}

static bool follow_name(struct route *route, struct span name)
{
    size_t parent_len = route->reached.len;
    struct stat info;

    route->is_folder = true;
    if (span_is(name, "..") && parent_len)
        buf_truncate(&route->reached, parent_len - strlen(path_name(route->reached.data)) - 1);
    if (!name.len || span_is(name, ".") || span_is(name, ".."))
        return true;
    buf_add_byte(&route->reached, '/');
    buf_add(&route->reached, name);
    if (name_below(route->known, route->reached.data) && route->known[route->reached.len])
        return true;
    if (lstat(buf_text(&route->reached), &info) != 0)
        return false;
    route->is_folder = S_ISDIR(info.st_mode);
    return !S_ISLNK(info.st_mode) || follow_link(route, parent_len);
}

static bool follow_path(struct route *route, const char *path)
{
    for (struct span rest = span_of(path); rest.len;)
        if (!follow_name(route, span_cut(&rest, '/')))
            return false;
    return true;
}

/* Leaves out a path that does not exist, and the root, which would grant everything. */
static void add(struct grants *grants, const char *path, enum access access)
{
    struct route route = {.known = grants->count ? grants->items[grants->count - 1].path : "",
                          .links = &grants->links};
    char *here = *path == '/' ? NULL : path_absolute(".");

    if ((!here || follow_path(&route, here)) && follow_path(&route, path) && route.reached.len)
        ARRAY_PUSH(grants->items, grants->count,
                   (struct grant){buf_take(&route.reached), access, route.is_folder});
    buf_release(&route.reached);
    free(here);
}

static void add_system_files(struct grants *grants)
{
    for (struct span rest = span_of(system_files); rest.len;) {
        char *path = span_copy(span_cut_word(&rest));

        add(grants, path, ACCESS_READ);
        free(path);
    }
}

static void add_devices(struct grants *grants)
{
    char terminal[64];

    for (size_t i = 0; i < COUNT_OF(devices); i++)
        add(grants, devices[i], ACCESS_DEVICE);
    if (ttyname_r(STDIN_FILENO, terminal, sizeof terminal) == 0)
        add(grants, terminal, ACCESS_DEVICE);
}

/* Links that lead to what is hidden are of no use to the program. */
static void hide(struct grants *grants, const char *path)
{
    char *real = realpath(path, NULL);

    if (real)
        add(grants, real, ACCESS_NONE);
    free(real);
}

/* A program inside the folder is the student's, and could be a link to anything. */
static void add_folder_and_program(struct grants *grants, const char *folder, const char *program)
{
    if (program && *program == '/' && !(folder && name_below(program, folder)))
        add(grants, program, ACCESS_READ);
    if (folder) {
        char *neighbours = path_parent(folder);

        add(grants, folder, ACCESS_WRITE);
        hide(grants, neighbours);
        free(neighbours);
    }
}

static int by_path(const void *a, const void *b)
{
    const struct grant *first = a, *second = b;
    int order = strcmp(first->path, second->path);

    return order ? order : (int)first->access - (int)second->access;
}

/* Whether a grant changes anything, given those before it. */
static bool matters(const struct grants *before, const struct grant *grant)
{
    for (size_t i = before->count; i > 0; i--) {
        const struct grant *outer = &before->items[i - 1];

        if (name_below(grant->path, outer->path))
            return outer->access != grant->access && outer->access != ACCESS_WRITE;
    }
    return grant->access != ACCESS_NONE;
}

/* Of several grants for one path, the widest stands. */
static void simplify(struct grants *grants)
{
    size_t count = grants->count;

    if (count)
        qsort(grants->items, count, sizeof *grants->items, by_path);
    grants->count = 0;
    for (size_t i = 0, next = 1; i < count; i = next++) {
        while (next < count && strcmp(grants->items[next].path, grants->items[i].path) == 0)
            free(grants->items[next++].path);
        if (matters(grants, &grants->items[i]))
            grants->items[grants->count++] = grants->items[i];
        else
            free(grants->items[i].path);
    }
}

void grants_collect(struct grants *grants, const struct launch *launch, const char *program)
{
    const struct strlist *hidden = &launch->confinement->hidden;

    *grants = (struct grants){0};
    add_system_files(grants);
    add_devices(grants);
    add_folder_and_program(grants, launch->folder, program);
    for (size_t i = 0; i < launch->readable.count; i++)
        add(grants, launch->readable.items[i], ACCESS_READ);
    for (size_t i = 0; i < hidden->count; i++)
        hide(grants, hidden->items[i]);

    /* playtest holds the built-in transcripts, and plays every game correctly. */
    hide(grants, "/proc/self/exe");
    simplify(grants);
}

bool grants_hide(const struct launch *launch, const char *path)
{
    const struct confinement *confinement = launch->confinement;
    struct grants grants;

    if (!confinement ||
        !(confinement->uses[LAYER_NAMESPACES] || confinement->uses[LAYER_LANDLOCK]) ||
        name_below(path, "/dev") || name_below(path, "/proc") || !path_exists(path))
        return false;

    char *real = path_absolute(path);
    bool is_hidden = true;

    grants_collect(&grants, launch, NULL);
    for (size_t i = 0; i < grants.count; i++) {
        if (name_below(real, grants.items[i].path))
            is_hidden = grants.items[i].access == ACCESS_NONE;
        free(grants.items[i].path);
    }
    free(grants.items);
    strlist_release(&grants.links);
    free(real);
    return is_hidden;
}
