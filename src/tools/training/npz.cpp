#include "tools/training/npz.h"

#include <fmt/format.h>
#include <minizip/unzip.h>
#include <minizip/zip.h>

#include <nlohmann/json.hpp>
#include "platform/scratch_folder.h"

namespace ludex::training {
namespace {

constexpr int npz_version = 1;
constexpr std::size_t npy_header_size = 128;

using Unzipper = std::unique_ptr<void, decltype(&unzClose)>;
Unzipper unzip(const std::string& path) { return {unzOpen64(path.c_str()), unzClose}; }

/// As version 1.0 of NumPy's .npy has it.
std::string npy_header(const Column& column, std::uint64_t rows) {
  constexpr std::size_t preamble = 10;
  const std::string fields =
      fmt::format("{{'descr': '{}', 'fortran_order': False, 'shape': ({},{})}}", column.type, rows,
                  fmt::join(column.shape, ","));
  return fmt::format("\x93NUMPY{:c}{:c}{:c}{:c}{:{}}\n", 1, 0, npy_header_size - preamble, 0,
                     fields, npy_header_size - preamble - 1);
}

bool add_array(zipFile zip, const Column& column, std::uint64_t rows, std::FILE* spool) {
  // A fixed date, so that the same games give the same bytes.
  const zip_fileinfo dated{.tmz_date = {.tm_mday = 1, .tm_year = 1980}};
  const std::string name = std::string(column.name) + ".npy";
  if (std::fseek(spool, 0, SEEK_SET) != 0 ||
      zipOpenNewFileInZip64(zip, name.c_str(), &dated, nullptr, 0, nullptr, 0, nullptr, Z_DEFLATED,
                            Z_BEST_SPEED, 1) != ZIP_OK)
    return false;
  for (std::string bytes = npy_header(column, rows); !bytes.empty();) {
    if (zipWriteInFileInZip(zip, bytes.data(), bytes.size()) != ZIP_OK) return false;
    bytes.resize(mib);
    bytes.resize(std::fread(bytes.data(), 1, bytes.size(), spool));
  }
  return std::ferror(spool) == 0 && zipCloseFileInZip(zip) == ZIP_OK;
}

/// False unless it is whole, and has that many rows of the column's shape.
bool copy_array(unzFile zip, const Column& column, std::uint64_t rows, std::FILE* spool) {
  std::string bytes(npy_header_size, '\0');
  if (unzLocateFile(zip, (std::string(column.name) + ".npy").c_str(), 1) != UNZ_OK ||
      unzOpenCurrentFile(zip) != UNZ_OK ||
      unzReadCurrentFile(zip, bytes.data(), bytes.size()) < 0 || bytes != npy_header(column, rows))
    return false;
  bytes.resize(mib);
  int count = 0;
  while ((count = unzReadCurrentFile(zip, bytes.data(), bytes.size())) > 0)
    std::fwrite(bytes.data(), 1, count, spool);
  return count == 0 && unzCloseCurrentFile(zip) == UNZ_OK;
}

Failure spool_failure() { return system_failure("write a temporary file in $TMPDIR or /tmp"); }

class RecordsAsExamples final : public RecordWriter {
 public:
  explicit RecordsAsExamples(const Referee& referee) : referee_(referee) {}

  Status add(const Ruling& ruling, std::string& /*out*/, Losses& losses) override {
    losses.add("all but the moves and who won");
    return referee_.game_of(ruling)
        ->replay(ruling)
        .and_then([&](const State& end) {
          return Examples::of_game(ruling.game(), end, ruling.outcome(), games_);
        })
        .and_then([&](const Examples& examples) { return arrays_.add(examples); })
        .map([&] { ++games_; });
  }

  Status finish(NewFile& output) override { return arrays_.write_to(output, Json::object()); }

 private:
  const Referee& referee_;
  NpzWriter arrays_;
  std::uint64_t games_ = 0;
};

}  // namespace

Status NpzWriter::open_spools(const Examples& first) {
  while (spools_.size() < first.columns().size()) {
    Spool spool(open_scratch_file(), std::fclose);
    if (!spool) return spool_failure();
    spools_.push_back(std::move(spool));
  }
  layout_.emplace(first.game(), first.encoding());
  return {};
}

Status NpzWriter::add(const Examples& examples) {
  if (Status fits = layout_ ? layout_->check_like(examples) : open_spools(examples); !fits)
    return fits;
  for (std::size_t index = 0; index < spools_.size(); ++index) {
    const std::string& bytes = examples.columns()[index].bytes;
    if (std::fwrite(bytes.data(), 1, bytes.size(), spools_[index].get()) != bytes.size())
      return spool_failure();
  }
  rows_ += examples.rows();
  return {};
}

Status NpzWriter::add_archive(const std::string& path) {
  const Json comment = npz_comment(path);
  const Unzipper zip = unzip(path);
  const bool is_counted = comment.contains("rows") && comment["rows"].is_number_unsigned();
  const std::uint64_t rows = is_counted ? comment["rows"].get<std::uint64_t>() : 0;
  for (std::size_t index = 0; index < spools_.size(); ++index) {
    if (!copy_array(zip.get(), layout_->columns()[index], rows, spools_[index].get()))
      return Failure(in_file(path, {.message = "the file is damaged; remove it to begin again"}));
  }
  rows_ += rows;
  return {};
}

Status NpzWriter::write_to(NewFile& output, const Json& more) {
  for (const Spool& spool : spools_) {
    if (std::fflush(spool.get()) != 0 || std::ferror(spool.get()) != 0) return spool_failure();
  }
  zipFile zip = zipOpen64(output.alias().c_str(), APPEND_STATUS_CREATE);
  if (zip == nullptr) return output.failure();
  bool is_whole = true;
  for (std::size_t index = 0; is_whole && index < spools_.size(); ++index)
    is_whole = add_array(zip, layout_->columns()[index], rows_, spools_[index].get());
  Json comment{{"version", npz_version},
               {"game", layout_->game()},
               {"game_version", layout_->encoding().version}};
  comment.update(more);
  if (zipClose(zip, to_text(comment).c_str()) != ZIP_OK || !is_whole) return output.failure();
  return {};
}

Json npz_comment(const std::string& path) {
  std::array<char, 4096> text{};
  const Unzipper zip = unzip(path);
  if (zip) unzGetGlobalComment(zip.get(), text.data(), text.size() - 1);
  const Json comment = Json::parse(text.data(), nullptr, false);
  return comment.contains("game_version") ? comment : Json();
}

FileKind npz_kind() {
  return {"an archive of training arrays",
          [](const std::string& path) { return !npz_comment(path).is_null(); }};
}

Export npz_export(const Referee& referee) {
  return {npz_name, [&](const std::string& path) -> Result<std::unique_ptr<RecordWriter>> {
            if (path.empty()) return fail("npz is written to a file; name one with -o");
            return std::make_unique<RecordsAsExamples>(referee);
          }};
}

}  // namespace ludex::training
