// plain_duktape SOURCE REPEATS: runs ES5 in a fresh heap each time, and prints the milliseconds of each run.
// Making the heap is left out of the time.

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "duktape.h"

static double milliseconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

int main(int argc, char** argv) {
  if (argc != 3) return 2;
  for (int left = atoi(argv[2]); left > 0; --left) {
    duk_context* heap = duk_create_heap_default();
    const double start = milliseconds();
    if (duk_peval_string(heap, argv[1]) != 0) return 1;
    printf("%f\n", milliseconds() - start);
    duk_destroy_heap(heap);
  }
  return 0;
}
