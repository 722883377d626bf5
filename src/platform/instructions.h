// What the vector kernels ask of the compiler and the processor, where Highway has no word for it.
// They are macros so that each takes on the instruction set of the function that it stands in.
#pragma once

// These change no value. They only stop the compiler from rearranging code for the worse.
#if defined(__x86_64__) || defined(__aarch64__)
#define LUDEX_KEEP_IN_MEMORY(object) asm("" : "+m"(object))
#define LUDEX_KEEP_IN_REGISTER(number) asm("" : "+r"(number))
#define LUDEX_KEEP_IN_VECTOR_REGISTER(vector) asm("" : "+x"((vector).raw))
#define LUDEX_FORGET_MEMORY() asm("" ::: "memory")
#else
#define LUDEX_KEEP_IN_MEMORY(object)
#define LUDEX_KEEP_IN_REGISTER(number)
#define LUDEX_KEEP_IN_VECTOR_REGISTER(vector)
#define LUDEX_FORGET_MEMORY()
#endif

/// Replaces each 64-bit lane with the count of its leading zeros. Only for Highway's HWY_AVX3.
#define LUDEX_COUNT_LEADING_ZEROS(vector) asm("vplzcntq %0, %0" : "+v"((vector).raw))

/// The place of the nth bit that is set, or 64 if there are too few. Only for HWY_AVX2 and better.
#define LUDEX_NTH_BIT(bits, index) _tzcnt_u64(_pdep_u64(1ULL << (index), bits))
