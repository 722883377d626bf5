#pragma once

#include <string_view>
#include <vector>

namespace ludex {

/// The instruction sets that kernels are compiled for.
enum class Simd { portable, neon, avx2, avx512 };

std::string_view name_of(Simd simd);

/// Those that this machine can run, slowest first.
std::vector<Simd> supported_simd();

/// The fastest supported one, or the portable one if LUDEX_SIMD is "off".
Simd chosen_simd();

}  // namespace ludex
