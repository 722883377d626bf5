#include "service/uploads.h"

#include <fmt/core.h>

#include <filesystem>
#include <ranges>

#include "games/velmar/cards/card_file.h"
#include "games/velmar/cards/card_table.h"
#include "text/fields.h"
#include "text/phrases.h"
#include "text/unicode.h"

namespace ludex::service {

namespace {

/// The option that the file is for, if any. Its JSON has a member of the same name,
/// unless it is a table of cards.
std::optional<std::string_view> option_for(const UploadedFile& file) {
  std::optional<std::string_view> name;
  if (!fold(file.name).ends_with(".json"))
    return velmar::is_card_table(file.bytes) ? velmar::cards_option.name : name;
  std::ignore = read_json(file.bytes, [&](const JsonValue& json) {
    for (const GameType& type : game_types()) {
      for (const OptionSpec& option : type.options) {
        if (option.first_use == Use::reading && option.names_file() &&
            json.find(option.name) != nullptr)
          name = option.name;
      }
    }
  });
  return name;
}

}  // namespace

void FileSet::add(File file) {
  if (const auto option = option_for(*file)) {
    if (const auto other = options_.find(*option); other != options_.end())
      throw Refusal(bad_request,
                    fmt::format("{} and {} both give the {}; choose one",
                                quote(other->second.origin), quote(file->name), *option));
    options_.emplace(*option, OptionValue{file->name, file->bytes, true});
  }
  const std::string name = fold(file->name);
  (name.ends_with(".jou") || name.ends_with(".trn") ? tables_ : files_).push_back(std::move(file));
}

void FileSet::read(std::size_t index, const Referee& referee, Listener& listener,
                   arena::StoredRuns& runs) const {
  if (option_for(*files_[index])) return;
  // A file from a zip has folders in its name. The tables beside it serve it, or else any do.
  const auto path_of = [](const File& file) { return std::filesystem::path(fold(file->name)); };
  const auto is_beside = [&](const File& table) {
    return path_of(table).parent_path() == path_of(files_[index]).parent_path();
  };
  const bool has_own = std::ranges::any_of(tables_, is_beside);
  const Neighbours neighbours = [&](const std::string& name) -> Result<std::string> {
    const auto found = std::ranges::find_if(tables_, [&](const File& table) {
      return path_of(table).filename() == fold(name) && (!has_own || is_beside(table));
    });
    return found != tables_.end() ? (*found)->bytes : "";
  };
  const Result<Source> records = runs.records_of(memory_source(files_[index]->bytes), "");
  if (records && *records)
    return referee.judge(*records, {.keep_moves = true}, listener, neighbours);
  listener.on_diagnostic(
      {}, records ? Diagnostic{.message = "the tournament has no game yet"} : records.error());
}

void Uploads::hold(std::string id, FileSet::File file) {
  bytes_ += file->bytes.size();
  files_.emplace_front(std::move(id), std::move(file));
  for (; bytes_ > most_mib * mib || files_.size() > most_files; files_.pop_back())
    bytes_ -= files_.back().second->bytes.size();
}

void Uploads::add(const std::string& id, UploadedFile file) {
  const std::scoped_lock lock(mutex_);
  if (std::ranges::count(files_ | std::views::keys, id) == 0)
    hold(id, std::make_shared<UploadedFile>(std::move(file)));
}

FileSet::File Uploads::find(const std::string& id) {
  const std::scoped_lock lock(mutex_);
  const auto found = std::ranges::find(files_, id, [](const auto& entry) { return entry.first; });
  if (found != files_.end()) {
    files_.splice(files_.begin(), files_, found);
    return found->second;
  }
  FileSet::File file = recall_ ? recall_(id) : nullptr;
  if (!file) throw Refusal(not_found, "Ludex no longer has that file; choose it again");
  hold(id, file);
  return file;
}

FileSet Uploads::named_by(const Request& request) {
  std::vector<std::string> ids = request.parameters("upload");
  FileSet set;
  for (auto id = ids.begin(); id != ids.end(); ++id) {
    if (std::find(ids.begin(), id, *id) == id) set.add(find(*id));
  }
  return set;
}

FileSet Uploads::given_with(const Request& request) {
  if (request.query.contains("upload")) return named_by(request);
  FileSet set;
  std::string_view rest = request.body;
  for (const std::string& table : request.parameters("beside")) {
    const std::size_t colon = table.rfind(':');
    const std::size_t size = parse_number(table.substr(colon + 1)).value_or(largest_number);
    if (size > rest.size())
      throw Refusal(bad_request, "'beside' must be NAME:SIZE, within the body");
    set.add_table(std::make_shared<UploadedFile>(
        UploadedFile{table.substr(0, colon), std::string(rest.substr(0, size))}));
    rest.remove_prefix(size);
  }
  set.add(std::make_shared<UploadedFile>(UploadedFile{"", std::string(rest)}));
  return set;
}

}  // namespace ludex::service
