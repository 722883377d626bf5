#include "core/simd.h"

#include <cstdlib>

namespace ludex {

std::string_view name_of(Simd simd) {
  switch (simd) {
    case Simd::neon: return "neon";
    case Simd::avx2: return "avx2";
    case Simd::avx512: return "avx512";
    case Simd::portable: break;
  }
  return "portable";
}

// Highway's own check lives in libhwy, whose loading would triple the program's start-up time.
std::vector<Simd> supported_simd() {
  std::vector supported{Simd::portable};
#if defined(__x86_64__)
  __builtin_cpu_init();
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
      __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("fma")) {
    supported.push_back(Simd::avx2);
    if (__builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512vl") &&
        __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512bw")) {
      supported.push_back(Simd::avx512);
    }
  }
#elif defined(__aarch64__)
  supported.push_back(Simd::neon);
#endif
  return supported;
}

Simd chosen_simd() {
  const char* wish = std::getenv("LUDEX_SIMD");
  if (wish != nullptr && std::string_view(wish) == "off") return Simd::portable;
  return supported_simd().back();
}

}  // namespace ludex
