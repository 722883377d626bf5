#include "games/velmar/bots/policies.h"

#include "games/velmar/learning/shipped.h"
#include "text/unicode.h"

namespace ludex::velmar {

Result<SharedPolicy> Policies::of(const CardSet& set,
                                  const std::shared_ptr<const PolicyFile>& file) {
  const std::scoped_lock lock(mutex_);
  if (const auto found = fitted_.find(file); found != fitted_.end()) return found->second;
  if (!file) return fitted_[nullptr] = shipped_policy(set);
  // No bot can ask again for a file that only we still hold.
  std::erase_if(fitted_, [](const auto& entry) { return entry.first.use_count() == 1; });
  Result<Knowledge> knowledge = read_knowledge(file->bytes);
  if (!knowledge) return fail(printable(file->path) + ": " + knowledge.error().message);
  return fitted_[file] = std::make_shared<Policy>(std::move(*knowledge), set);
}

}  // namespace ludex::velmar
