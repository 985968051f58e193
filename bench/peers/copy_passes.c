/* What memory alone costs a sweep: each pass reads one array of words and writes another, on all
 * cores. Usage: copy_passes WORDS PASSES */
#define _GNU_SOURCE
#include <pthread.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

static size_t words;
static int passes;

static void *run(void *result) {
    size_t bytes = 2 * words * sizeof(uint64_t);
    uint64_t *from = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (from == MAP_FAILED) exit(1);
    madvise(from, bytes, MADV_HUGEPAGE);
    uint64_t *to = from + words;
    for (int pass = 0; pass < passes; pass++) {
        for (size_t i = 0; i < words; i++) to[i] = from[i] + 1;
        uint64_t *written = to;
        to = from;
        from = written;
    }
    *(uint64_t *)result = from[words / 2];
    return NULL;
}

int main(int argc, char **argv) {
    enum { MOST_THREADS = 256 };
    if (argc != 3) return 2;
    long threads = sysconf(_SC_NPROCESSORS_ONLN);
    if (threads < 1 || threads > MOST_THREADS) return 1;
    words = strtoull(argv[1], NULL, 10) / (size_t)threads;
    passes = atoi(argv[2]);
    pthread_t ids[MOST_THREADS];
    uint64_t results[MOST_THREADS] = {0};
    for (long t = 0; t < threads; t++) pthread_create(&ids[t], NULL, run, &results[t]);
    for (long t = 0; t < threads; t++) pthread_join(ids[t], NULL);
    printf("%llu\n", (unsigned long long)results[0]);
    return 0;
}
