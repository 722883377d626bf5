#include "games/othello/engine/hash_table.h"

#include <sys/mman.h>

#include <stdexcept>
#include <string>

namespace ludex::othello {

// Mapped pages are zeroed as they are first touched, so a short search pays for few of them.
HashTable::HashTable(std::size_t bytes) : size_(std::max<std::size_t>(bytes / sizeof(Bucket), 1)) {
  bytes = size_ * sizeof(Bucket);
  void* memory = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) {
    throw std::runtime_error("there is no memory for a hash table of " +
                             std::to_string(bytes >> 20) + " MiB");
  }
  madvise(memory, bytes, MADV_HUGEPAGE);
  buckets_ = {static_cast<Bucket*>(memory), Unmap{bytes}};
}

void HashTable::Unmap::operator()(Bucket* buckets) const { munmap(buckets, bytes); }

}  // namespace ludex::othello
