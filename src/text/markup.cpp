#include "text/markup.h"

#include <fmt/core.h>

#include <kainjow/mustache.hpp>
#include <nlohmann/json.hpp>

#include "text/unicode.h"

namespace ludex {
namespace {

using MustacheData = kainjow::mustache::data;

MustacheData mustache_data(const Json& json) {
  if (json.is_string()) return json.get<std::string>();
  if (json.is_number_float()) return fmt::format("{:.5g}", json.get<double>());
  if (json.is_number()) return json.dump();
  if (!json.is_structured()) return json == true;
  MustacheData data(json.is_array() ? MustacheData::type::list : MustacheData::type::object);
  for (const auto& [key, value] : json.items())
    json.is_array() ? data.push_back(mustache_data(value)) : data.set(key, mustache_data(value));
  return data;
}

}  // namespace

std::string fill_in(std::string_view mustache, const Json& values) {
  kainjow::mustache::mustache page{std::string(mustache)};
  page.set_custom_escape(
      [](const std::string& text) { return kainjow::mustache::html_escape(printable(text)); });
  return page.render(mustache_data(values));
}

}  // namespace ludex
