#include "starsweep/platform/pictures.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <numbers>

#include <SDL_image.h>

#include "starsweep/core/sine.hpp"
#include "starsweep/files/content/stage_images.hpp"
#include "starsweep/files/io/disk.hpp"
#include "starsweep/files/io/file_error.hpp"
#include "starsweep/platform/system.hpp"

#include "fonts.hpp"
#include "picture_limits.hpp"
#include "resample.hpp"

namespace starsweep {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t picture_size_limit = 64 * mebibyte;

constexpr std::string_view crossed_box =
    "<svg width='9' height='9'><path d='M1,1H8V8H1ZL8,8M1,8 8,1' fill='none' "
    "stroke='#ff5a4a'/></svg>";

using Stream = Handle<SDL_RWops, SDL_RWclose>;

Stream stream_of(std::string_view bytes) {
    return Stream(SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())));
}

// An SVG is drawn to fit the size; with 0 for both, or in another format, a picture has its own.
Image decode(std::string_view bytes, bool svg, int width, int height) {
    const Stream stream = stream_of(bytes);
    const Surface surface(svg ? IMG_LoadSizedSVG_RW(stream.get(), width, height)
                              : IMG_Load_RW(stream.get(), 0));
    if (!surface || surface->w == 0 || surface->h == 0) {
        throw std::runtime_error(std::string("this picture is damaged: ") + SDL_GetError());
    }
    return image_from(*surface);
}

Image decode(const fs::path& path, int width, int height) {
    const std::string bytes = read_file(path, picture_size_limit);
    const bool svg = path.extension() == ".svg";

    // The decoders of these two formats make what they can of half a file, and do not complain.
    if (bytes.empty() || (svg && bytes.rfind("</svg>") == std::string::npos) ||
        (path.extension() == ".jpg" && !bytes.ends_with("\xff\xd9"))) {
        throw FileError(path.string(), "this picture is damaged: its end is missing");
    }

    try {
        return decode(bytes, svg, width, height);
    } catch (const std::runtime_error& error) {
        throw FileError(path.string(), error.what());
    }
}

int at_least_one(double length) {
    return std::max(static_cast<int>(std::lround(length)), 1);
}

Image fitted(const Image& image, int width, int height, Fit fit) {
    const double across = static_cast<double>(width) / image.width;
    const double down = static_cast<double>(height) / image.height;
    if (fit == Fit::cover) {
        return resample(image, std::max(across, down), 0, width, height);
    }

    const double scale = std::min(across, down);
    return resample(image, scale, 0, at_least_one(image.width * scale),
                    at_least_one(image.height * scale));
}

// The most pixels that drawing it could touch, were every shape and edge as large as the picture.
std::size_t most_work(const VettedSvg& svg, int width, int height) {
    constexpr std::size_t samples_in_a_row = 5;
    return (svg.shapes * static_cast<std::size_t>(width) + svg.points * samples_in_a_row) *
           static_cast<std::size_t>(height);
}

// Only drawing an intricate picture tells how slow it is. So it is drawn small, and then at twice
// the size for as long as that stays quick. One that is truly slow ends up blurred.
Image draw_by_steps(const VettedSvg& svg, int width, int height) {
    constexpr std::size_t surely_quick = 20'000'000;
    constexpr auto longest_step = std::chrono::milliseconds(250);

    int shrink = 1;
    while (most_work(svg, width / shrink, height / shrink) > surely_quick) {
        shrink *= 2;
    }

    for (;; shrink /= 2) {
        const auto began = std::chrono::steady_clock::now();
        Image image =
            decode(svg.text, true, std::max(width / shrink, 1), std::max(height / shrink, 1));
        if (shrink == 1) {
            return image;
        }
        if (std::chrono::steady_clock::now() - began > longest_step) {
            return fitted(image, width, height, Fit::inside);
        }
    }
}

Image draw_supplied(std::string_view bytes, int width, int height) {
    if (is_png(bytes)) {
        return fitted(decode(without_notes(bytes), false, 0, 0), width, height, Fit::inside);
    }
    return draw_by_steps(vet_svg(bytes), width, height);
}

class SdlRasteriser final : public Rasteriser {
public:
    explicit SdlRasteriser(const fs::path& assets) : assets_(assets), fonts_(assets / "fonts") {
        // Otherwise each decoder starts itself on first use, which two threads could do at once.
        IMG_Init(IMG_INIT_JPG | IMG_INIT_PNG | IMG_INIT_WEBP);
    }

    bool has_arrived(std::string_view file) override { return asset_has_arrived(file); }

    Image asset(std::string_view file, int width, int height, Fit fit) override {
        Image image;
        try {
            image = decode(assets_ / file, width, height);
        } catch (const FileError& cause) {
            throw BrokenAsset(cause);
        }
        if (file.ends_with(".svg")) {
            return image;
        }

        return fitted(image, width, height, fit);
    }

    Image supplied(std::string_view bytes, int width, int height) override {
        try {
            return draw_supplied(bytes, width, height);
        } catch (const std::runtime_error&) {
            return decode(crossed_box, true, width, height);
        }
    }

    Image drawing(std::string_view svg) override {
        return image_from(*Surface(checked(IMG_LoadSVG_RW(stream_of(svg).get()), "draw a shape")));
    }

    Image text(std::string_view text, const Lettering& lettering) override {
        return fonts_.render(text, lettering);
    }

    int measure(std::string_view text, const Lettering& lettering) override {
        return fonts_.measure(text, lettering);
    }

    Image turned(const Image& image, int degrees, float scale) override {
        const double radians = degrees * std::numbers::pi / 180;
        const double cosine = std::abs(std::cos(radians)) * scale;
        const double sine = std::abs(std::sin(radians)) * scale;
        return resample(image, scale, degrees,
                        at_least_one(image.width * cosine + image.height * sine) + 2,
                        at_least_one(image.width * sine + image.height * cosine) + 2);
    }

private:
    fs::path assets_;
    Fonts fonts_;
};

}  // namespace

std::unique_ptr<Rasteriser> make_rasteriser(const fs::path& assets) {
    return std::make_unique<SdlRasteriser>(assets);
}

std::string encode_png(const Image& image) {
    const Surface pixels(checked(SDL_CreateRGBSurfaceWithFormatFrom(
                                     const_cast<std::uint32_t*>(image.pixels.data()), image.width,
                                     image.height, 32, image.width * 4, SDL_PIXELFORMAT_RGB888),
                                 "save a picture"));

    // No PNG is larger than this.
    std::string bytes(image.pixels.size() * 5 + 4096, '\0');
    const Stream stream(SDL_RWFromMem(bytes.data(), static_cast<int>(bytes.size())));
    if (IMG_SavePNG_RW(pixels.get(), stream.get(), 0) != 0) {
        throw std::runtime_error(std::string("cannot save a picture: ") + SDL_GetError());
    }

    bytes.resize(static_cast<std::size_t>(SDL_RWtell(stream.get())));
    return bytes;
}

void save_png(const Image& image, const fs::path& path) {
    write_file(path, encode_png(image));
}

void check_picture(std::string_view bytes) {
    const Image image = is_png(bytes) ? decode(without_notes(bytes), false, 0, 0)
                                      : decode(vet_svg(bytes).text, true, 64, 64);
    if (std::ranges::all_of(image.pixels, [](std::uint32_t pixel) { return pixel == 0; })) {
        throw std::runtime_error("nothing in it can be seen");
    }
}

Image load_picture(const fs::path& path) {
    return decode(path, 0, 0);
}

}  // namespace starsweep
