#include "harness/os/cores.h"

#include <sched.h>
#include <stdatomic.h>
#include <sys/mman.h>

static atomic_size_t *spare = MAP_FAILED;

size_t cores_usable(void)
{
    cpu_set_t cores;

    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? (size_t)CPU_COUNT(&cores) : 1;
}

void cores_give(size_t count)
{
    if (spare == MAP_FAILED)
        spare =
            mmap(NULL, sizeof *spare, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (spare != MAP_FAILED)
        *spare += count;
}

size_t cores_take(size_t most)
{
    size_t there = spare == MAP_FAILED ? 0 : *spare;

    while (there && !atomic_compare_exchange_weak(spare, &there, there > most ? there - most : 0))
        continue;
    return there > most ? most : there;
}
