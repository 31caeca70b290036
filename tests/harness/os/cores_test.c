#include "harness/os/cores.h"
#include "tests/support/test.h"

#include <sys/wait.h>
#include <unistd.h>

TEST(a_core_that_a_child_takes_is_gone_for_its_parent)
{
    int status;

    ck_assert_uint_eq(cores_take(1), 0);
    cores_give(3);
    if (fork() == 0)
        _exit((int)cores_take(2));
    wait(&status);
    ck_assert_int_eq(WEXITSTATUS(status), 2);
    ck_assert_uint_eq(cores_take(8), 1);
    ck_assert_uint_eq(cores_take(8), 0);
}
