#include "harness/languages/lacks.h"
#include "tests/support/test.h"

static const struct {
    const char *said;
    const char *remedy; /* NULL if the fault is the student's */
} complaints[] = {
    {"A.java:1: error: package javafx.scene.control does not exist", "javafx.scene.control"},
    {"A.java:1: error: package java.utl does not exist", NULL},
    {"A.java:1: error: package org.jsonn does not exist", NULL},
    {"ModuleNotFoundError: No module named 'numpy'", "numpy, which is not installed"},
    {"ModuleNotFoundError: No module named 'numpy.randon'", NULL},
    {"ModuleNotFoundError: No module named 'nunpy'", NULL},
    {"a.c:1:10: fatal error: SDL2/SDL.h: No such file or directory", "only console programs"},
    {"a.c:1:10: fatal error: 'ncurses.h' file not found", "install its package"},
    {"a.cpp:2:5: error: \u2018GetAsyncKeyState\u2019 was not declared", "only on Windows"},
    {"error CS0246: The type or namespace name 'Newtonsoft' could not be found", "NuGet"},
    {"error CS0103: The name `Console' does not exist in the current context", ".NET SDK"},
    {"error CS0103: The name `Consol' does not exist in the current context", NULL},
    {"Cannot find module '", NULL},
};

TEST_EACH(only_a_well_known_name_is_our_fault, complaints)
{
    struct error err;
    int rc = lacks_check(span_of(complaints[_i].said), &err);

    ck_assert_int_eq(rc, complaints[_i].remedy ? -1 : 0);
    if (complaints[_i].remedy)
        assert_contains(err.text, complaints[_i].remedy);
}
