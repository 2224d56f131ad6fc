// Sorts boxes into cells, so that those near a place are found without looking at the rest.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "starsweep/core/rect.hpp"

namespace starsweep {

/// The places of two boxes in their groups.
struct Pair {
    std::uint32_t first = 0;
    std::uint32_t second = 0;

    auto operator<=>(const Pair&) const = default;
};

using Boxes = std::span<const Rect>;

/// The first and last cells that a box covers, each way.
struct Cells {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    bool operator==(const Cells&) const = default;
};

/// The cells that a box covers, when that many fit in a pixel each way.
Cells cells_under(const Rect& box, Vec2 cells_per_pixel);

/// A tile is a square of this many cells, so that a cell's place in its tile fits a byte.
constexpr int tile_side = 256;

/// Each box is filed under every tile that it touches.
class Grid {
public:
    Grid();
    Grid(const Grid&) = delete;
    Grid& operator=(const Grid&) = delete;
    ~Grid();

    /// Forgets the old boxes and files these, in cells of that size.
    void build(Boxes firsts, Size cell);

    /// Pairs the filed boxes with those of these that may share a cell with them, once each and in
    /// the double loop's order. Every pair that meets is there. It is valid until the next call.
    std::span<Pair> neighbours(Boxes seconds);

private:
    struct Page;
    struct Find;

    std::span<const Cells> cells_of(Boxes boxes, std::uint32_t from);
    void turn_page(std::uint32_t slot);
    std::span<const Find> search(Boxes seconds, std::uint32_t from);
    std::span<Pair> in_order(std::span<const Pair> pairs);

    Vec2 cells_per_pixel_;
    std::uint32_t filed_ = 0;
    std::uint32_t pages_used_ = 0;

    // These keep their memory from one call to the next.
    std::vector<Page> pages_;
    std::vector<Cells> cells_;
    std::vector<Find> finds_;
    std::vector<Pair> found_;
    std::vector<std::uint32_t> places_;
    std::vector<Pair> ordered_;
};

}  // namespace starsweep
