#include "tools/training/npz.h"

#include <fmt/format.h>
#include <minizip/zip.h>
#include <unistd.h>

#include <filesystem>
#include <nlohmann/json.hpp>

namespace ludex::training {
namespace {

constexpr int npz_version = 1;

/// As version 1.0 of NumPy's .npy has it.
std::string npy_header(const Column& column, std::uint64_t rows) {
  constexpr std::size_t preamble = 10;
  constexpr std::size_t whole = 128;
  const std::string fields =
      fmt::format("{{'descr': '{}', 'fortran_order': False, 'shape': ({},{})}}", column.type, rows,
                  fmt::join(column.shape, ","));
  return fmt::format("\x93NUMPY{:c}{:c}{:c}{:c}{:{}}\n", 1, 0, whole - preamble, 0, fields,
                     whole - preamble - 1);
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

  Status finish(NewFile& output) override { return arrays_.write_to(output); }

 private:
  const Referee& referee_;
  NpzWriter arrays_;
  std::uint64_t games_ = 0;
};

}  // namespace

Status NpzWriter::open_spools(const Examples& first) {
  std::error_code ignored;
  while (spools_.size() < first.columns().size()) {
    std::string path = std::filesystem::temp_directory_path(ignored) / "ludex-XXXXXX";
    Spool spool(fdopen(mkstemp(path.data()), "w+"), std::fclose);
    if (!spool) return spool_failure();
    unlink(path.c_str());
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

Status NpzWriter::write_to(NewFile& output) {
  for (const Spool& spool : spools_) {
    if (std::fflush(spool.get()) != 0 || std::ferror(spool.get()) != 0) return spool_failure();
  }
  zipFile zip = zipOpen64(output.alias().c_str(), APPEND_STATUS_CREATE);
  if (zip == nullptr) return output.failure();
  bool is_whole = true;
  for (std::size_t index = 0; is_whole && index < spools_.size(); ++index)
    is_whole = add_array(zip, layout_->columns()[index], rows_, spools_[index].get());
  const std::string comment = to_text({{"version", npz_version},
                                       {"game", layout_->game()},
                                       {"game_version", layout_->encoding().version}});
  if (zipClose(zip, comment.c_str()) != ZIP_OK || !is_whole) return output.failure();
  return {};
}

Export npz_export(const Referee& referee) {
  return {npz_name, [&](const std::string& path) -> Result<std::unique_ptr<RecordWriter>> {
            if (path.empty()) return fail("npz is written to a file; name one with -o");
            return std::make_unique<RecordsAsExamples>(referee);
          }};
}

}  // namespace ludex::training
