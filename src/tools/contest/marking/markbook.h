#pragma once

#include "tools/contest/marking/marks.h"

// What is kept between runs of marking, in the user's cache. Any of it may be missing.
namespace ludex {

/// With which this download was last marked.
std::optional<std::uint64_t> kept_seed(const std::string& download);
Status keep_seed(const std::string& download, std::uint64_t seed);

/// A file for each piece of work that has been tried on these cases, under these limits, by this
/// Ludex.
class Markbook {
 public:
  Markbook(const std::vector<TestCase>& cases, const Grader& limits);

  [[nodiscard]] std::optional<Trial> find(const std::string& digest) const;
  [[nodiscard]] Status keep(const std::string& digest, const Trial& trial) const;

 private:
  std::filesystem::path folder_;
  std::size_t cases_;
};

}  // namespace ludex
