#include "harness/os/file.h"
#include "harness/os/folder.h"
#include "harness/os/path.h"
#include "tests/support/test.h"

#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

TEST(removal_survives_depth_and_lost_permissions_and_spares_what_links_point_to)
{
    const char *kept = test_file("outside/kept", "x");

    test_file("tree/a/file", "x");
    ck_assert_int_eq(symlink(test_path("outside"), test_path("tree/a/link")), 0);

    int fd = open(test_path("tree/a"), O_RDONLY);

    for (int depth = 0; depth < 2100; depth++) {
        ck_assert_int_eq(mkdirat(fd, "d", 0700), 0);

        int deeper = openat(fd, "d", O_RDONLY);

        fchmod(fd, 0);
        close(fd);
        fd = deeper;
    }
    close(fd);
    folder_remove(test_path("tree"));
    ck_assert(!path_exists(test_path("tree")));
    ck_assert(path_exists(kept));
}

TEST(a_copy_has_files_and_folders_but_no_links)
{
    struct strlist found = {0};
    struct buf joined = {0};
    struct error err;

    chmod(test_file("from/sub/run", "x"), 0700);
    assert_ok(folder_create(test_path("from/empty"), &err));
    ck_assert_int_eq(symlink(test_file("secret", "x"), test_path("from/link")), 0);
    assert_ok(folder_copy(test_path("from"), test_path("to"), &err));
    assert_ok(folder_walk(&found, test_path("to"), 10, &err));
    strlist_join(&joined, &found, " ");
    ck_assert_str_eq(buf_text(&joined), "sub/run");
    ck_assert(path_is_folder(test_path("to/empty")));
    ck_assert_int_eq(access(test_path("to/sub/run"), X_OK), 0);
    assert_fails(folder_walk(&found, test_path("from"), 2, &err), "more than 2 files");
    strlist_release(&found);
    buf_release(&joined);
}

TEST(replacing_a_file_keeps_its_link_and_permissions)
{
    const char *real = test_file("real", "old"), *link = test_path("link");
    struct buf text = {0};
    struct stat info;
    struct error err;

    chmod(real, 0600);
    ck_assert_int_eq(symlink(real, link), 0);
    assert_ok(file_write(link, span_of("new"), &err));
    assert_ok(file_read(&text, real, 3, &err));
    ck_assert_str_eq(buf_text(&text), "new");
    ck_assert(stat(real, &info) == 0 && (info.st_mode & 0777) == 0600);
    assert_fails(file_read(&text, real, 2, &err), "limit of 2 bytes");
    assert_fails(file_write("/dev/full", span_of("x"), &err), "the disk is full");
    buf_release(&text);
}

TEST(a_path_that_is_too_long_is_never_cut_to_that_of_another_file)
{
    const char *folder = test_path("");
    struct buf name = {0};

    while (strlen(PATH_IN(folder, buf_text(&name))) < PATH_MAX - 1)
        buf_add_text(&name, span_ends_with(buf_span(&name), ".") ? "/" : ".");
    ck_assert(path_is_folder(PATH_IN(folder, buf_text(&name))));
    buf_add_text(&name, "/missing");
    ck_assert(!path_exists(PATH_IN(folder, buf_text(&name))));
    buf_release(&name);
}
