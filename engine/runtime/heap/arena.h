// The memory of one heap. It can be saved once, and put back at the same addresses any number of times.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace loopscope::runtime {

class Arena {
 public:
  Arena() = default;
  ~Arena();
  Arena(const Arena&) = delete;
  Arena& operator=(const Arena&) = delete;

  // As malloc, realloc and free.
  void* allocate(std::size_t size);
  void* reallocate(void* block, std::size_t size);
  void release(void* block);
  static std::size_t sizeOf(const void* block);

  // What the live blocks take, and what the system has given for them.
  std::size_t bytesInUse() const { return state_.bytesInUse; }
  std::size_t bytesReserved() const { return state_.bytesReserved; }

  // Blocks are numbered from 1 as they are allocated. Unlike an address, a serial is the same in each repeat
  // of a run, and is never used again.
  std::uint32_t serialOf(const void* block) const;
  void setSerial(void* block, std::uint32_t serial);
  std::uint32_t takeSerial() { return ++state_.lastSerial; }
  std::uint32_t lastSerial() const { return state_.lastSerial; }
  std::uint32_t lastSavedSerial() const { return savedState_.lastSerial; }
  // Whether a small block that once had this serial is still allocated.
  bool holds(const void* block, std::uint32_t serial) const;

  void save();
  // Frees whatever was allocated since save(), and gives the rest its saved contents.
  void restore();

 private:
  static constexpr std::size_t kGrain = 16;
  static constexpr std::size_t kLargestSmallBlock = 1024;

  // One allocation from the system: a large block, or a chunk of small ones.
  struct Region {
    std::byte* start = nullptr;
    std::size_t size = 0;
    std::uint32_t serial = 0;
  };
  struct State {
    std::array<void*, kLargestSmallBlock / kGrain + 1> freeLists{};
    std::byte* next = nullptr;
    std::byte* end = nullptr;
    std::size_t bytesInUse = 0;
    std::size_t bytesReserved = 0;
    std::uint32_t lastSerial = 0;
  };

  std::byte* allocateSmall(std::size_t total);
  std::byte* addRegion(std::size_t size);
  void* growRegion(std::uint32_t index, std::size_t blockSize);
  void removeRegion(std::uint32_t index);

  State state_;
  std::vector<Region> regions_;  // The saved ones come first, and are never given back.
  State savedState_;
  std::size_t savedRegions_ = 0;
  std::vector<std::byte> savedBytes_;
};

}  // namespace loopscope::runtime
