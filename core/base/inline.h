/* Hints that the simulator's speed depends on. Other compilers give the same results. */
#ifndef PLAYTEST_BASE_INLINE_H
#define PLAYTEST_BASE_INLINE_H

#ifdef __GNUC__
#define ALWAYS_INLINE inline __attribute__((always_inline))
#define INLINE_CALLEES __attribute__((flatten))
#define RARELY(condition) __builtin_expect((condition), 0)
#else
#define ALWAYS_INLINE inline
#define INLINE_CALLEES
#define RARELY(condition) (condition)
#endif

#endif
