#include "harness/os/path.h"

#include "core/base/buf.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

char *path_join(const char *folder, const char *name)
{
    if (!*folder || *name == '/')
        return string_copy(name);
    return string_printf("%s%s%s", folder, span_ends_with(span_of(folder), "/") ? "" : "/", name);
}

const char *path_keep(char *room, char *path)
{
    snprintf(room, PATH_MAX + 1, "%s", path);
    free(path);
    return room;
}

char *path_parent(const char *path)
{
    size_t len = strlen(path);

    while (len > 1 && path[len - 1] == '/')
        len--;
    while (len > 0 && path[len - 1] != '/')
        len--;
    while (len > 1 && path[len - 1] == '/')
        len--;
    return len ? span_copy((struct span){path, len}) : string_copy(".");
}

const char *path_name(const char *path)
{
    const char *slash = strrchr(path, '/');

    return slash ? slash + 1 : path;
}

char *path_absolute(const char *path)
{
    char *resolved = realpath(path, NULL);

    if (resolved)
        return resolved;

    char *here = getcwd(NULL, 0);

    resolved = path_join(here ? here : "", path);
    free(here);
    return resolved;
}

static bool is_program(const char *path)
{
    return access(path, X_OK) == 0 && !path_is_folder(path);
}

const char *path_search_list(void)
{
    const char *search = getenv("PATH");

    return search ? search : "/usr/bin:/bin";
}

char *path_search(const char *name, const char *folders, bool (*will_do)(const char *path))
{
    if (strchr(name, '/'))
        return is_program(name) ? string_copy(name) : NULL;
    for (struct span rest = span_of(folders); rest.len;) {
        struct span folder = span_cut(&rest, ':');
        char *path = string_printf("%.*s/%s", SPAN_ARGS(folder.len ? folder : span_of(".")), name);

        if (is_program(path) && (!will_do || will_do(path)))
            return path;
        free(path);
    }
    return NULL;
}

char *path_of_self(void)
{
    char *self = realpath("/proc/self/exe", NULL);

    return self ? self : string_copy(program_invocation_name);
}

bool path_is_file(const char *path)
{
    struct stat info;

    return stat(path, &info) == 0 && S_ISREG(info.st_mode);
}

bool path_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

bool path_is_folder(const char *path)
{
    struct stat info;

    return stat(path, &info) == 0 && S_ISDIR(info.st_mode);
}

char *path_of_home(void)
{
    const char *home = getenv("HOME");

    return path_absolute(home && *home ? home : "/");
}
