#pragma once

#include "game/results_sheet.h"

// An event's settings, as a sheet's lines and the flags both name them.
namespace ludex::championship {

/// Each by its name. A value is empty if it is not set.
using WrittenSettings = std::vector<std::pair<std::string, std::string>>;
WrittenSettings written(const Settings& settings);

bool is_setting(std::string_view name);
Status set(Settings& settings, std::string_view name, std::string_view value);

}  // namespace ludex::championship
