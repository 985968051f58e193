/* What the multiplier alone costs: independent products modulo a 49-bit prime, in doubles, shared
 * among all cores. They go four to a vector, or eight if WIDEST is 1 and the CPU has AVX-512.
 * Usage: modular_products COUNT WIDEST */
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#ifdef __x86_64__
#pragma GCC target("avx2,fma")
#endif

enum { VECTORS = 12, MOST_LANES = 8, MOST_THREADS = 256 };
static long share;

__attribute__((always_inline)) static inline double products(int lanes) {
    const double prime = 562949953421231.0, reciprocal = 1 / prime, rounder = 0x1.8p52;
    const int abreast = VECTORS * lanes;
    double values[VECTORS * MOST_LANES], sum = 0;
    for (int i = 0; i < abreast; i++) values[i] = i + 2;
    for (long round = share / abreast; round > 0; round--) {
#pragma GCC unroll 12
        for (int i = 0; i < abreast; i++) {
            double x = values[i], high = x * x;
            double quotient = __builtin_fma(high, reciprocal, rounder) - rounder;
            values[i] = __builtin_fma(-quotient, prime, high) + __builtin_fma(x, x, -high);
        }
    }
    for (int i = 0; i < abreast; i++) sum += values[i];
    return sum;
}

static void *narrow(void *result) {
    *(double *)result = products(4);
    return NULL;
}

#ifdef __x86_64__
__attribute__((target("avx512f,prefer-vector-width=512"))) static void *wide(void *result) {
    *(double *)result = products(8);
    return NULL;
}
#endif

int main(int argc, char **argv) {
    if (argc != 3) return 2;
    long threads = sysconf(_SC_NPROCESSORS_ONLN);
    if (threads < 1 || threads > MOST_THREADS) return 1;
    share = atol(argv[1]) / threads;
    void *(*run)(void *) = narrow;
#ifdef __x86_64__
    if (atoi(argv[2]) && __builtin_cpu_supports("avx512f")) run = wide;
#endif
    pthread_t ids[MOST_THREADS];
    double results[MOST_THREADS] = {0};
    for (long t = 0; t < threads; t++) pthread_create(&ids[t], NULL, run, &results[t]);
    for (long t = 0; t < threads; t++) pthread_join(ids[t], NULL);
    printf("%.0f\n", results[0]);
    return 0;
}
