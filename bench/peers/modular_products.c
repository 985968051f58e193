/* What the multiplier alone costs: independent products modulo a 49-bit prime, in doubles, four to
 * a vector, shared among all cores. Usage: modular_products COUNT */
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#ifdef __x86_64__
#pragma GCC target("avx2,fma")
#endif

enum { ABREAST = 32, MOST_THREADS = 256 };
static long rounds;

static void *run(void *result) {
    const double prime = 562949953421231.0, reciprocal = 1 / prime, rounder = 0x1.8p52;
    double values[ABREAST], sum = 0;
    for (int i = 0; i < ABREAST; i++) values[i] = i + 2;
    for (long round = 0; round < rounds; round++) {
#pragma GCC unroll 8
        for (int i = 0; i < ABREAST; i++) {
            double x = values[i], high = x * x;
            double quotient = __builtin_fma(high, reciprocal, rounder) - rounder;
            values[i] = __builtin_fma(-quotient, prime, high) + __builtin_fma(x, x, -high);
        }
    }
    for (int i = 0; i < ABREAST; i++) sum += values[i];
    *(double *)result = sum;
    return NULL;
}

int main(int argc, char **argv) {
    if (argc != 2) return 2;
    long threads = sysconf(_SC_NPROCESSORS_ONLN);
    if (threads < 1 || threads > MOST_THREADS) return 1;
    rounds = atol(argv[1]) / ABREAST / threads;
    pthread_t ids[MOST_THREADS];
    double results[MOST_THREADS] = {0};
    for (long t = 0; t < threads; t++) pthread_create(&ids[t], NULL, run, &results[t]);
    for (long t = 0; t < threads; t++) pthread_join(ids[t], NULL);
    printf("%.0f\n", results[0]);
    return 0;
}
