#include "platform/simd.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>

#if defined(__x86_64__)
#include <cpuid.h>
#endif

namespace ludex {

std::string_view name_of(Simd simd) {
  switch (simd) {
    case Simd::wasm: return "wasm";
    case Simd::neon: return "neon";
    case Simd::avx2: return "avx2";
    case Simd::avx512: return "avx512";
    case Simd::portable: break;
  }
  return "portable";
}

#if defined(__x86_64__)
std::vector<Feature> features_for(Simd simd) {
  __builtin_cpu_init();
  // Clang 16 has no name for F16C.
  std::array<unsigned, 4> words{};
  __get_cpuid(1, words.data(), &words[1], &words[2], &words[3]);
#define FEATURE(name) Feature{name, static_cast<bool>(__builtin_cpu_supports(name))}
  std::vector features{
      FEATURE("sse2"),   FEATURE("ssse3"),  FEATURE("sse4.1"),
      FEATURE("sse4.2"), FEATURE("pclmul"), FEATURE("aes"),
      FEATURE("avx"),    FEATURE("avx2"),   FEATURE("bmi"),
      FEATURE("bmi2"),   FEATURE("fma"),    Feature{"f16c", (words[2] & bit_F16C) != 0}};
  if (simd == Simd::avx512) {
    features.insert(features.end(), {FEATURE("avx512f"), FEATURE("avx512vl"), FEATURE("avx512dq"),
                                     FEATURE("avx512bw")});
  }
#undef FEATURE
  return features;
}
#endif

// Until Zen 3, which is family 0x19, AMD has it in microcode. Hygon's processors are Zen 1.
bool has_fast_deposit(std::string_view vendor, unsigned signature) {
  const unsigned family = (signature >> 8 & 0xf) + (signature >> 20 & 0xff);
  return (vendor != "AuthenticAMD" && vendor != "HygonGenuine") || family >= 0x19;
}

bool has_fast_deposit() {
#if defined(__x86_64__)
  static const bool is_fast = [] {
    std::array<unsigned, 3> vendor{};
    unsigned signature = 0;
    unsigned unused = 0;
    __get_cpuid(0, &unused, vendor.data(), &vendor[2], &vendor[1]);
    __get_cpuid(1, &signature, &unused, &unused, &unused);
    const auto letters = std::bit_cast<std::array<char, 12>>(vendor);
    return has_fast_deposit({letters.data(), letters.size()}, signature);
  }();
  return is_fast;
#else
  return false;
#endif
}

bool has_vector_popcount() {
#if defined(__x86_64__)
  __builtin_cpu_init();
  return static_cast<bool>(__builtin_cpu_supports("avx512vpopcntdq"));
#else
  return false;
#endif
}

// Highway's own check lives in libhwy, whose loading would add 2.5 ms to every command.
std::vector<Simd> supported_simd() {
  std::vector supported{Simd::portable};
#if defined(__x86_64__)
  for (const Simd simd : {Simd::avx2, Simd::avx512}) {
    if (std::ranges::all_of(features_for(simd), &Feature::is_present)) supported.push_back(simd);
  }
#elif defined(__aarch64__)
  supported.push_back(Simd::neon);
#elif defined(__wasm_simd128__)
  supported = {Simd::wasm};
#endif
  return supported;
}

Simd chosen_simd() {
  const char* variable = std::getenv("LUDEX_SIMD");
  std::string_view wish = variable != nullptr ? variable : "";
  if (wish == "off") wish = name_of(Simd::portable);
  const std::vector supported = supported_simd();
  for (const Simd simd : supported) {
    if (name_of(simd) == wish) return simd;
  }
  return supported.back();
}

}  // namespace ludex
