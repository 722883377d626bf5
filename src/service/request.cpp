#include "service/request.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "base/fresh_seed.h"
#include "store/game_store.h"
#include "text/fields.h"
#include "text/json_output.h"
#include "text/phrases.h"

namespace ludex::service {

void Request::read_body(const std::function<void(const JsonValue&)>& load) const {
  or_refuse(read_json(body.empty() ? "{}" : body, load));
}

std::string Request::parameter(const std::string& name) const {
  const auto found = query.find(name);
  return found == query.end() ? "" : found->second;
}

std::vector<std::string> Request::parameters(const std::string& name) const {
  std::vector<std::string> values;
  for (auto [entry, end] = query.equal_range(name); entry != end; ++entry)
    values.push_back(entry->second);
  return values;
}

std::size_t Request::number_parameter(const std::string& name) const {
  const std::string text = parameter(name);
  const std::optional<int> number = text.empty() ? 0 : parse_number(text);
  if (!number) throw Refusal(bad_request, quote(name) + " must be a whole number");
  return *number;
}

Response error_response(int status, std::string_view message) {
  return {status, to_text({{"error", {{"message", message}}}})};
}

std::optional<Response> failure_of(const std::function<void()>& work) {
  try {
    work();
    return std::nullopt;
  } catch (const Refusal& refusal) {
    return error_response(refusal.status, refusal.what());
  } catch (const StoreError& error) {
    return error_response(unavailable,
                          fmt::format("the server cannot read its games: {}", error.what()));
  } catch (const std::exception& error) {
    return error_response(broken, error.what());
  }
}

std::string fresh_id() { return fmt::format("{:016x}{:016x}", fresh_seed(), fresh_seed()); }

}  // namespace ludex::service
