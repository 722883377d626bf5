#include "games/othello/engine/hash_table.h"

#include <stdexcept>
#include <string>

namespace ludex::othello {

HashTable::HashTable(std::size_t bytes)
    : size_(std::max<std::size_t>(bytes / sizeof(Bucket), 1)),
      buckets_(zeroed_pages(size_ * sizeof(Bucket))) {
  if (!buckets_) {
    throw std::runtime_error("there is no memory for a hash table of " +
                             std::to_string(bytes >> 20) + " MiB");
  }
}

}  // namespace ludex::othello
