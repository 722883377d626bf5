#include "platform/embed.h"

#ifdef __EMSCRIPTEN__
#include <emscripten/val.h>

#include <map>
#include <stdexcept>

namespace ludex {

std::string_view hosted_file(const char* name) {
  using emscripten::val;
  static std::map<std::string, std::string_view> files;
  if (const auto known = files.find(name); known != files.end()) return known->second;
  const val bytes = val::module_property("embedded")(val(name));
  if (bytes.isUndefined()) throw std::runtime_error(std::string(name) + " has not been loaded");
  const auto size = bytes["length"].as<std::size_t>();
  char* const copy = new (std::align_val_t{64}) char[size];
  val(emscripten::typed_memory_view(size, copy)).call<void>("set", bytes);
  return files[name] = {copy, size};
}

}  // namespace ludex
#endif
