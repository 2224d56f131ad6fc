// Up to 32 boxes in one tile, four bytes each, so that an area is compared with all at once.
// SIMDe turns these vector instructions into those of any processor.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

// x86 and Emscripten have these instructions. Elsewhere SIMDe makes them of the processor's own.
#ifdef __SSE2__
#include <emmintrin.h>
#else
#define SIMDE_ENABLE_NATIVE_ALIASES
#include <simde/x86/sse2.h>
#endif

#include "starsweep/core/grid.hpp"

namespace starsweep {

/// The part of a box that is in one tile: its left, top, right and bottom cells, a byte each.
using Patch = std::uint32_t;

constexpr Patch left_byte = 0x000000ff;
constexpr Patch top_byte = 0x0000ff00;
constexpr Patch right_byte = 0x00ff0000;
constexpr Patch bottom_byte = 0xff000000;

/// Whether a box began in an earlier column of tiles, or an earlier row.
struct Carried {
    bool across = false;
    bool down = false;
};

/// Where each edge is within its own tile.
inline Patch patch_of(const Cells& cells) {
    const __m128i edges = _mm_loadu_si128(reinterpret_cast<const __m128i*>(&cells));
    const __m128i places = _mm_and_si128(edges, _mm_set1_epi32(tile_side - 1));
    const __m128i halves = _mm_packs_epi32(places, places);
    return _mm_cvtsi128_si32(_mm_packus_epi16(halves, halves));
}

class Sieve {
public:
    static constexpr int capacity = 32;

    void clear() {
        count_ = 0;
        carried_across_ = 0;
        carried_down_ = 0;
    }

    bool full() const { return count_ == capacity; }

    /// Add every box, and then call `finish`.
    void add(std::uint32_t box, Patch patch, Carried carried) {
        const std::uint32_t place = count_++;
        patches_[place] = flipped(patch);
        boxes_[place] = box;
        carried_across_ |= (carried.across ? 1U : 0U) << place;
        carried_down_ |= (carried.down ? 1U : 0U) << place;
    }

    void finish() { in_use_ = static_cast<std::uint32_t>((std::uint64_t{1} << count_) - 1); }

    /// A bit for each box that shares a cell with the area. Two that were both carried in from the
    /// same side have met before, and are left out.
    std::uint32_t sharing(Patch area, Carried carried) const {
        const std::uint32_t met =
            (carried.across ? carried_across_ : 0) | (carried.down ? carried_down_ : 0);

        // A box's left is held against the area's right, its top against the bottom, and so on.
        const __m128i limits = _mm_set1_epi32(static_cast<int>(flipped(std::rotl(area, 16))));
        return (sixteen_within(limits, 0) | sixteen_within(limits, 16) << 16) & in_use_ & ~met;
    }

    /// The box of the lowest of these bits, of which there must be one.
    std::uint32_t first_of(std::uint32_t bits) const {
        [[assume(bits != 0)]];
        return boxes_[std::countr_zero(bits)];
    }

private:
    // Counting two of the edges backward makes all four comparisons face the same way.
    static Patch flipped(Patch patch) { return patch ^ (right_byte | bottom_byte); }

    // A bit for each of 16 patches, set if none of its bytes is over its limit.
    std::uint32_t sixteen_within(__m128i limits, int from) const {
        const auto four_excesses = [&](int offset) {
            return _mm_subs_epu8(
                _mm_loadu_si128(reinterpret_cast<const __m128i*>(&patches_[from + offset])),
                limits);
        };

        // Packing leaves one byte for each patch, which is 0 only if all four were.
        const __m128i excesses =
            _mm_packs_epi16(_mm_packs_epi32(four_excesses(0), four_excesses(4)),
                            _mm_packs_epi32(four_excesses(8), four_excesses(12)));
        return _mm_movemask_epi8(_mm_cmpeq_epi8(excesses, _mm_setzero_si128()));
    }

    alignas(16) std::array<Patch, capacity> patches_{};
    std::array<std::uint32_t, capacity> boxes_{};
    std::uint32_t count_ = 0;
    std::uint32_t in_use_ = 0;
    std::uint32_t carried_across_ = 0;
    std::uint32_t carried_down_ = 0;
};

}  // namespace starsweep
