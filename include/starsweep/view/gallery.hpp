// Keeps each picture once it has been made, at the exact size and angle at which it is shown.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <tuple>
#include <unordered_map>

#include "starsweep/view/rasteriser.hpp"

namespace starsweep {

class Gallery;

/// A recipe and its ingredients. Equal pictures give equal pixels.
struct Picture {
    Image (*recipe)(const Picture&, Gallery&) = nullptr;
    std::string name{};
    int width = 0;
    int height = 0;
    int degrees = 0;
    Colour colour = 0;
    int variant = 0;

    /// The bytes of a stage's own image. They are read only while the picture is being made, and
    /// `name` must identify them.
    std::string_view source{};

    bool operator==(const Picture& other) const {
        return std::tie(recipe, name, width, height, degrees, colour, variant) ==
               std::tie(other.recipe, other.name, other.width, other.height, other.degrees,
                        other.colour, other.variant);
    }
};

class Gallery {
public:
    explicit Gallery(Rasteriser& rasteriser) : rasteriser_(rasteriser) {}

    /// The image stays where it is at least until the next `begin_frame`.
    const Image& get(const Picture& picture);

    /// Forgets the pictures longest unused if they outgrow a budget, which is set by the window's
    /// size. Those of the last frame are always kept.
    void begin_frame(int window_width, int window_height);

    Rasteriser& rasteriser() { return rasteriser_; }
    std::size_t bytes() const { return bytes_; }

private:
    struct Hash {
        std::size_t operator()(const Picture& picture) const;
    };

    struct Exhibit {
        std::shared_ptr<const Image> image;
        std::uint64_t last_shown = 0;
    };

    Rasteriser& rasteriser_;
    std::unordered_map<Picture, Exhibit, Hash> exhibits_;
    std::size_t bytes_ = 0;
    std::uint64_t frame_ = 0;
};

}  // namespace starsweep
