#pragma once

#include <string_view>
#include <vector>

namespace ludex {

/// The instruction sets that kernels are compiled for.
enum class Simd { portable, wasm, neon, avx2, avx512 };

std::string_view name_of(Simd simd);

struct Feature {
  std::string_view name;  ///< As the compiler has it.
  bool is_present;
};

/// On x86 alone: all that the kernels for AVX2 or AVX-512 are compiled to use.
std::vector<Feature> features_for(Simd simd);

/// Whether an x86 processor with BMI2 does its bit-deposit instruction in hardware. The vendor and
/// the signature are as CPUID's first two leaves give them.
bool has_fast_deposit(std::string_view vendor, unsigned signature);
/// Of this machine's processor.
bool has_fast_deposit();

/// Whether this machine has AVX-512's instruction for counting bits.
bool has_vector_popcount();

/// Those that this machine can run, slowest first. WebAssembly has just its own, since a module
/// with vector instructions does not load at all where they are missing.
std::vector<Simd> supported_simd();

/// The supported one that LUDEX_SIMD names, where "off" is the portable one, or else the fastest.
Simd chosen_simd();

}  // namespace ludex
