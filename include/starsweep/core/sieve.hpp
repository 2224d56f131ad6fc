// Up to 64 boxes in a square of cells, as bits, so that one search of them all is four lookups.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace starsweep {

/// The first and last cells that a box covers, each way.
struct Cells {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    bool operator==(const Cells&) const = default;
};

/// Each box has a bit. For each line of cells it keeps the boxes that have begun by that line, and
/// those that have ended before it. A box shares a cell with an area if, both across and down, it
/// has begun by the area's last line and has not ended before its first.
class Sieve {
public:
    static constexpr int side = 32;
    static constexpr int capacity = 64;

    void clear() {
        lines_.fill({});
        count_ = 0;
    }

    bool full() const { return count_ == capacity; }

    /// The cells are counted from 0. Add every box, and then call `finish`.
    void add(std::uint32_t box, const Cells& cells) {
        const std::uint64_t bit = std::uint64_t{1} << count_;
        boxes_[count_++] = box;
        lines_[cells.left].begun_across |= bit;
        lines_[cells.top].begun_down |= bit;
        lines_[cells.right + 1].ended_across |= bit;
        lines_[cells.bottom + 1].ended_down |= bit;
    }

    /// What is true of one line is true of all that follow.
    void finish() {
        Line so_far;
        for (Line& line : lines_) {
            so_far = {so_far.begun_across | line.begun_across, so_far.begun_down | line.begun_down,
                      so_far.ended_across | line.ended_across, so_far.ended_down | line.ended_down};
            line = so_far;
        }
    }

    /// A bit for each box that shares a cell with the area, the earliest added lowest.
    std::uint64_t sharing(const Cells& area) const {
        return lines_[area.right].begun_across & lines_[area.bottom].begun_down &
               ~(lines_[area.left].ended_across | lines_[area.top].ended_down);
    }

    /// The box of the lowest of these bits, of which there must be one.
    std::uint32_t first_of(std::uint64_t bits) const { return boxes_[std::countr_zero(bits)]; }

private:
    struct Line {
        std::uint64_t begun_across = 0;
        std::uint64_t begun_down = 0;
        std::uint64_t ended_across = 0;
        std::uint64_t ended_down = 0;
    };

    std::uint16_t count_ = 0;

    std::array<std::uint32_t, capacity> boxes_{};
    std::array<Line, side + 1> lines_;
};

}  // namespace starsweep
