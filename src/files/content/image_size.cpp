#include "starsweep/files/content/image_size.hpp"

#include <algorithm>
#include <stdexcept>
#include <vector>

#include <fast_float/fast_float.h>
#include <fmt/format.h>

namespace starsweep {
namespace {

constexpr int most_svg_tags = 2000;

float big_endian(std::string_view bytes) {
    float value = 0;
    for (const char byte : bytes) {
        value = value * 256 + static_cast<float>(static_cast<unsigned char>(byte));
    }
    return value;
}

// The numbers in an attribute of a tag. A percentage gives none.
std::vector<float> numbers_in(std::string_view tag, std::string_view attribute) {
    std::size_t at = tag.find(attribute);
    while (at != std::string_view::npos && tag[at - 1] > ' ') {
        at = tag.find(attribute, at + 1);
    }

    at = tag.find_first_of("\"'", at);
    std::string_view text =
        at == std::string_view::npos ? "" : tag.substr(at + 1, tag.find(tag[at], at + 1) - at - 1);

    std::vector<float> numbers;
    while (text.find('%') == std::string_view::npos && numbers.size() < 4) {
        text.remove_prefix(std::min(text.find_first_not_of(" ,\t\r\n"), text.size()));

        // Emscripten's and Apple's own from_chars read no floats.
        float number = 0;
        const auto [end, error] =
            fast_float::from_chars(text.data(), text.data() + text.size(), number);
        if (error != std::errc()) {
            break;
        }
        numbers.push_back(number);
        text.remove_prefix(static_cast<std::size_t>(end - text.data()));
    }
    return numbers;
}

void refuse_many_tags(std::string_view svg) {
    if (std::ranges::count(svg, '<') > most_svg_tags) {
        throw std::runtime_error(
            fmt::format("it has more than {} tags; export a PNG", most_svg_tags));
    }
}

Size measure_svg(std::string_view text) {
    const std::size_t start = text.find("<svg");
    if (start == std::string_view::npos) {
        throw std::runtime_error("it is neither a PNG nor an SVG");
    }
    if (text.rfind("</svg>") == std::string_view::npos) {
        throw std::runtime_error("its end is missing");
    }

    refuse_dashes(text);
    refuse_many_tags(text);

    const std::string_view tag = text.substr(start, text.find('>', start) - start);
    const std::vector<float> width = numbers_in(tag, "width");
    const std::vector<float> height = numbers_in(tag, "height");
    if (!width.empty() && !height.empty()) {
        return {width[0], height[0]};
    }

    const std::vector<float> box = numbers_in(tag, "viewBox");
    if (box.size() != 4) {
        throw std::runtime_error("it has neither a width and height nor a viewBox");
    }
    return {box[2], box[3]};
}

}  // namespace

// A few bytes can ask for a billion dashes, and drawing would never end.
void refuse_dashes(std::string_view svg) {
    constexpr std::string_view dashes = "stroke-dasharray";
    for (std::size_t at = svg.find(dashes); at != std::string_view::npos;
         at = svg.find(dashes, at + 1)) {
        const std::size_t value =
            std::min(svg.find_first_not_of(" :=\"'", at + dashes.size()), svg.size());
        if (!svg.substr(value).starts_with("none")) {
            throw std::runtime_error(
                "it has dashed strokes; turn them into paths, or export a PNG");
        }
    }
}

bool is_png(std::string_view bytes) {
    return bytes.starts_with("\x89PNG\r\n\x1a\n");
}

Size measure_image(std::string_view bytes) {
    if (is_png(bytes) && (bytes.size() < 33 || bytes.substr(12, 4) != "IHDR" ||
                          bytes.rfind("IEND") == std::string_view::npos)) {
        throw std::runtime_error("it is cut short or damaged");
    }

    const Size size = is_png(bytes)
                          ? Size{big_endian(bytes.substr(16, 4)), big_endian(bytes.substr(20, 4))}
                          : measure_svg(bytes);
    if (!(size.width >= 1 && size.width <= largest_image_side && size.height >= 1 &&
          size.height <= largest_image_side)) {
        throw std::runtime_error(
            fmt::format("it is {:.0f} by {:.0f}, and each side must be from 1 to {}", size.width,
                        size.height, largest_image_side));
    }
    return size;
}

}  // namespace starsweep
