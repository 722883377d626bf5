// What the vector kernels ask of the compiler and the processor, where Highway has no word for it.
// They are macros so that each takes on the instruction set of the function that it stands in.
#pragma once

// These change no value. They only stop the compiler from rearranging code for the worse.
#if defined(__x86_64__) || defined(__aarch64__)
#define LUDEX_KEEP_IN_MEMORY(object) asm("" : "+m"(object))
#define LUDEX_KEEP_IN_REGISTER(number) asm("" : "+r"(number))
#define LUDEX_FORGET_MEMORY() asm("" ::: "memory")
#else
#define LUDEX_KEEP_IN_MEMORY(object)
#define LUDEX_KEEP_IN_REGISTER(number)
#define LUDEX_FORGET_MEMORY()
#endif

#if defined(__wasm__)
// In straight code, V8 does all the loads first and runs out of registers.
#define LUDEX_UNROLL_LOADS _Pragma("GCC unroll 1")
// WebAssembly has no such hint, but the processor runs ahead of a load that nothing waits for.
#define LUDEX_PREFETCH(address) static_cast<void>(*reinterpret_cast<const volatile char*>(address))
#else
#define LUDEX_UNROLL_LOADS _Pragma("GCC unroll 32")
#define LUDEX_PREFETCH(address) __builtin_prefetch(address)
#endif

/// Replaces each 64-bit lane with the count of its leading zeros. Only for Highway's HWY_AVX3.
#define LUDEX_COUNT_LEADING_ZEROS(vector) asm("vplzcntq %0, %0" : "+v"((vector).raw))

/// Replaces each 64-bit lane with the count of its bits. Only where has_vector_popcount() holds.
#define LUDEX_COUNT_LANE_BITS(vector) asm("vpopcntq %0, %0" : "+v"((vector).raw))

/// The place of the nth bit that is set, or 64 if there are too few. Only for HWY_AVX2 and better.
#define LUDEX_NTH_BIT(bits, index) _tzcnt_u64(_pdep_u64(1ULL << (index), bits))

// Only for HWY_WASM, where Highway 1.0 shuffles bytes through memory.
/// Of each 64-bit lane.
#define LUDEX_REVERSE_BYTES(vector)                                                              \
  wasm_i8x16_shuffle((vector).raw, (vector).raw, 7, 6, 5, 4, 3, 2, 1, 0, 15, 14, 13, 12, 11, 10, \
                     9, 8)
/// In each 32-bit lane.
#define LUDEX_COUNT_BITS(vector)    \
  wasm_u32x4_extadd_pairwise_u16x8( \
      wasm_u16x8_extadd_pairwise_u8x16(wasm_i8x16_popcnt((vector).raw)))
