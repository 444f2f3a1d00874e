#include "runtime/heap/arena.h"

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <new>

namespace loopscope::runtime {
namespace {

// AddressSanitizer can only guard blocks that come from the system one by one.
#ifdef __has_feature
constexpr bool kPoolsSmallBlocks = !__has_feature(address_sanitizer);
#else
constexpr bool kPoolsSmallBlocks = true;
#endif

constexpr std::size_t kChunkBytes = std::size_t{128} * 1024;
constexpr std::uint32_t kInChunk = 1U << 31U;

// Stands before each block, and at the start of each region.
struct Header {
  std::uint32_t total;   // With this header.
  std::uint32_t region;  // Of a block in a chunk: kInChunk, and its serial.
};

Header& headerOf(void* block) {
  return *(static_cast<Header*>(block) - 1);
}

}  // namespace

Arena::~Arena() {
  while (!regions_.empty()) removeRegion(static_cast<std::uint32_t>(regions_.size() - 1));
}

std::size_t Arena::sizeOf(const void* block) {
  return block == nullptr ? 0 : (static_cast<const Header*>(block) - 1)->total - sizeof(Header);
}

std::uint32_t Arena::serialOf(const void* block) const {
  const std::uint32_t region = (static_cast<const Header*>(block) - 1)->region;
  return region >= kInChunk ? region - kInChunk : regions_[region].serial;
}

void Arena::setSerial(void* block, std::uint32_t serial) {
  std::uint32_t& region = headerOf(block).region;
  if (region >= kInChunk) {
    region = kInChunk | serial;
  } else {
    regions_[region].serial = serial;
  }
}

// A chunk stays for the whole run, and a block in it keeps its size, so its header can still be read.
bool Arena::holds(const void* block, std::uint32_t serial) const {
  if (kPoolsSmallBlocks) return serialOf(block) == serial;
  return std::any_of(regions_.rbegin(), regions_.rend(), [&](const Region& region) {
    return region.serial == serial && region.start + sizeof(Header) == block;
  });
}

void* Arena::allocate(std::size_t size) {
  if (size == 0 || size > INT32_MAX) return nullptr;
  std::size_t total = size + sizeof(Header);
  const bool isSmall = kPoolsSmallBlocks && total <= kLargestSmallBlock;
  if (isSmall) total = (total + kGrain - 1) / kGrain * kGrain;
  std::byte* const start = isSmall ? allocateSmall(total) : addRegion(total);
  if (start == nullptr) return nullptr;
  if (isSmall) new (start) Header{static_cast<std::uint32_t>(total), kInChunk};
  setSerial(start + sizeof(Header), takeSerial());
  state_.bytesInUse += total;
  return start + sizeof(Header);
}

std::byte* Arena::allocateSmall(std::size_t total) {
  void*& firstFree = state_.freeLists[total / kGrain];
  if (void* const block = firstFree; block != nullptr) {
    firstFree = *static_cast<void**>(block);
    return static_cast<std::byte*>(block) - sizeof(Header);
  }
  if (static_cast<std::size_t>(state_.end - state_.next) < total) {
    std::byte* const chunk = addRegion(kChunkBytes);
    if (chunk == nullptr) return nullptr;
    state_.next = chunk + sizeof(Header);
    state_.end = chunk + kChunkBytes;
  }
  state_.next += total;
  return state_.next - total;
}

void* Arena::reallocate(void* block, std::size_t size) {
  const std::size_t room = sizeOf(block);
  if (size <= room && size > room / 2) return block;
  if (room > kLargestSmallBlock && size > room && headerOf(block).region >= savedRegions_)
    return growRegion(headerOf(block).region, size);
  void* const moved = allocate(size);
  if (moved == nullptr && size != 0) return nullptr;
  if (moved != nullptr && block != nullptr) std::memcpy(moved, block, std::min(size, room));
  release(block);
  return moved;
}

void Arena::release(void* block) {
  if (block == nullptr) return;
  const Header header = headerOf(block);
  state_.bytesInUse -= header.total;
  if (header.region >= kInChunk) {
    setSerial(block, 0);
    void*& firstFree = state_.freeLists[header.total / kGrain];
    *static_cast<void**>(block) = firstFree;
    firstFree = block;
  } else if (header.region >= savedRegions_) {
    removeRegion(header.region);
  }
}

std::byte* Arena::addRegion(std::size_t size) {
  auto* const start = static_cast<std::byte*>(std::malloc(size));
  if (start == nullptr) return nullptr;
  new (start) Header{static_cast<std::uint32_t>(size), static_cast<std::uint32_t>(regions_.size())};
  regions_.push_back({start, size});
  state_.bytesReserved += size;
  return start;
}

// The system can often do that without copying.
void* Arena::growRegion(std::uint32_t index, std::size_t blockSize) {
  if (blockSize > INT32_MAX) return nullptr;
  Region& region = regions_[index];
  const std::size_t total = blockSize + sizeof(Header);
  auto* const start = static_cast<std::byte*>(std::realloc(region.start, total));
  if (start == nullptr) return nullptr;
  new (start) Header{static_cast<std::uint32_t>(total), index};
  state_.bytesInUse += total - region.size;
  state_.bytesReserved += total - region.size;
  region = {start, total, region.serial};
  return start + sizeof(Header);
}

void Arena::removeRegion(std::uint32_t index) {
  const Region removed = regions_[index];
  regions_[index] = regions_.back();
  headerOf(regions_[index].start + sizeof(Header)).region = index;
  regions_.pop_back();
  state_.bytesReserved -= removed.size;
  std::free(removed.start);
}

void Arena::save() {
  savedState_ = state_;
  savedRegions_ = regions_.size();
  savedBytes_.reserve(state_.bytesReserved);
  for (const Region& region : regions_) {
    savedBytes_.insert(savedBytes_.end(), region.start, region.start + region.size);
  }
}

void Arena::restore() {
  while (regions_.size() > savedRegions_) removeRegion(static_cast<std::uint32_t>(regions_.size() - 1));
  const std::byte* saved = savedBytes_.data();
  for (const Region& region : regions_) {
    std::memcpy(region.start, saved, region.size);
    saved += region.size;
  }
  state_ = savedState_;
}

}  // namespace loopscope::runtime
