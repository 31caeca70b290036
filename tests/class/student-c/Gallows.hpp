// A model-written example. The program includes this file in lower case, as Windows allows.
#pragma once

const int MAX_ERRS = 7;

void draw(int misses);
