#include "harness/run/sandbox/layers.h"
#include "tests/support/test.h"

#include <sys/wait.h>
#include <unistd.h>

TEST(a_user_is_claimed_by_one_program_at_a_time)
{
    uid_t first, second;
    int claim = user_claim(&first, (unsigned)getpid(), &(struct error){0});

    ck_assert_int_ge(claim, 0);
    ck_assert_int_ge(user_claim(&second, (unsigned)getpid(), &(struct error){0}), 0);
    ck_assert_uint_ne(first, second);
}

TEST(a_user_who_has_a_process_is_passed_over)
{
    uid_t theirs, ours;
    int claim = user_claim(&theirs, (unsigned)getpid(), &(struct error){0}), ready[2], done[2];
    char byte;

    if (geteuid() != 0)
        return;
    close(claim);
    ck_assert(pipe(ready) == 0 && pipe(done) == 0);

    pid_t stranger = fork();

    if (stranger == 0) {
        close(done[1]);
        _exit(setresuid(theirs, 0, 0) != 0 || write(ready[1], "", 1) != 1 ||
              read(done[0], &byte, 1) != 0);
    }
    close(ready[1]);
    ck_assert_int_eq(read(ready[0], &byte, 1), 1);
    ck_assert_int_ge(user_claim(&ours, (unsigned)getpid(), &(struct error){0}), 0);
    ck_assert_uint_ne(ours, theirs);
    close(done[1]);
    waitpid(stranger, NULL, 0);
}
