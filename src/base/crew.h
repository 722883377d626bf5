#pragma once

#include <functional>
#include <memory>
#include <vector>

namespace ludex {

/// Threads that stay for many jobs, each too short to be worth starting a thread for.
class Crew {
 public:
  using Work = std::function<void(std::size_t share)>;

  /// The caller's thread is one of them.
  explicit Crew(std::size_t size);
  Crew(const Crew&) = delete;
  Crew& operator=(const Crew&) = delete;
  ~Crew();

  [[nodiscard]] std::size_t size() const { return helpers_.size() + 1; }

  /// Calls `work` once for each share below size(). It must not throw. The caller does any share
  /// that no helper has begun, so it gets done even in a forked process, which has no helpers.
  void run(const Work& work);

 private:
  struct Helper;

  std::vector<std::shared_ptr<Helper>> helpers_;
};

}  // namespace ludex
