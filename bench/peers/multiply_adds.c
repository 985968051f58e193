/* The time of N independent multiply-adds on four doubles each, with no memory traffic. */
#include <stdio.h>
#include <stdlib.h>

typedef double quad __attribute__((vector_size(32)));

enum { CHAINS = 12 };

#ifdef __x86_64__
__attribute__((target("avx2,fma")))
#endif
static double multiply_adds(long count, double seed) {
    const quad factor = {seed, seed, seed, seed};
    quad sums[CHAINS];
    for (int chain = 0; chain < CHAINS; chain++)
        sums[chain] = factor * (double)chain;
    for (long round = 0; round < count / CHAINS; round++) {
#pragma GCC unroll 12
        for (int chain = 0; chain < CHAINS; chain++)
            sums[chain] = sums[chain] * factor + factor;
    }
    quad total = factor;
    for (int chain = 0; chain < CHAINS; chain++)
        total += sums[chain];
    return total[0] + total[1] + total[2] + total[3];
}

int main(int argc, const char **argv) {
    if (argc != 2)
        return 2;
    printf("%g\n", multiply_adds(atol(argv[1]), 1.0 / argc));
    return 0;
}
