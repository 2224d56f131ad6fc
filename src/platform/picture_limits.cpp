#include "picture_limits.hpp"

#include <algorithm>
#include <sstream>
#include <stdexcept>
#include <vector>

#include <fmt/format.h>
#include <pugixml.hpp>

#include "starsweep/files/content/image_size.hpp"
#include "starsweep/files/io/disk.hpp"

namespace starsweep {
namespace {

// Each edge of a shape may cross every other, so twice the points can take four times as long.
constexpr std::size_t most_points_in_a_shape = 2000;
constexpr std::size_t most_points_in_all = 20'000;

// A stroke has an edge on each side of its line, and more at each corner.
constexpr std::size_t stroke_weight = 4;

// The style sheet is searched and read afresh for each use of a class.
constexpr std::size_t most_style_read = 16 * mebibyte;

// Numbers may run together: "1-2.5.5" is three.
std::size_t count_numbers(std::string_view text) {
    std::size_t count = 0;
    bool in_number = false;
    bool past_point = false;
    for (const char letter : text) {
        const bool sign = letter == '-' || letter == '+';
        const bool point = letter == '.';
        const bool belongs = sign || point || (letter >= '0' && letter <= '9');
        const bool begins = belongs && (!in_number || sign || (point && past_point));

        count += begins ? 1 : 0;
        past_point = point || (past_point && !begins);
        in_number = belongs;
    }
    return count;
}

// The decoder takes "class" for a property, and would follow one that names itself for ever.
void refuse_class_property(std::string_view style) {
    for (std::size_t at = style.find("class"); at != std::string_view::npos;
         at = style.find("class", at + 1)) {
        const std::size_t before = style.substr(0, at).find_last_not_of(" \t\r\n\v\f");
        if (before == std::string_view::npos || style.substr(before, 1).find_first_of("{;:") == 0) {
            throw std::runtime_error("a style in it has a property called \"class\"; remove that");
        }
    }
}

bool sets_a_stroke(std::string_view style) {
    constexpr std::string_view property = "stroke";
    for (std::size_t at = style.find(property); at != std::string_view::npos;
         at = style.find(property, at + 1)) {
        const std::size_t value = style.find_first_not_of(" :", at + property.size());
        const std::string_view rest = style.substr(std::min(value, style.size()));
        if (!rest.starts_with('-') && !rest.starts_with("none")) {
            return true;
        }
    }
    return false;
}

// What one element's attributes ask for.
struct Demands {
    std::size_t numbers = 0;
    std::size_t class_uses = 0;
    bool stroke = false;
};

Demands demands_of(const pugi::xml_node& node) {
    Demands demands;
    for (const pugi::xml_attribute attribute : node.attributes()) {
        const std::string_view name = attribute.name();
        const std::string_view value = attribute.value();
        if (name == "d" || name == "points") {
            demands.numbers += count_numbers(value);
        } else if (name == "class") {
            ++demands.class_uses;
        } else if (name == "stroke") {
            demands.stroke |= value != "none";
        } else if (name == "style") {
            refuse_class_property(value);
            demands.stroke |= sets_a_stroke(value);
        }
    }
    return demands;
}

class SvgCensus final : public pugi::xml_tree_walker {
public:
    bool for_each(pugi::xml_node& node) override {
        if (node.type() == pugi::node_cdata) {
            sections.push_back(node);
        }
        if (std::string_view(node.parent().name()) == "style") {
            style_sheet += node.value();
            sheet_strokes_ |= sets_a_stroke(node.value());
        }

        // This errs toward a stroke: any class may be the one that has it.
        const Demands demands = demands_of(node);
        stroked_.resize(static_cast<std::size_t>(depth()));
        stroked_.push_back(demands.stroke || (demands.class_uses > 0 && sheet_strokes_) ||
                           (!stroked_.empty() && stroked_.back()));
        const std::size_t its_points = demands.numbers / 2 * (stroked_.back() ? stroke_weight : 1);

        elements += node.type() == pugi::node_element ? 1 : 0;
        class_uses += demands.class_uses;
        points += its_points;
        largest_shape = std::max(largest_shape, its_points);
        return true;
    }

    std::size_t elements = 0;
    std::size_t points = 0;
    std::size_t largest_shape = 0;
    std::size_t class_uses = 0;
    std::string style_sheet;
    std::vector<pugi::xml_node> sections;

private:
    bool sheet_strokes_ = false;
    std::vector<bool> stroked_;  // for the node in hand and each group around it
};

void require_within_limits(const SvgCensus& census) {
    const auto limit = [](std::string_view what, std::size_t points, std::size_t most) {
        if (points > most) {
            throw std::runtime_error(fmt::format(
                "{} has {} points, and may have {}, with a stroked one counted as {}; simplify it, "
                "or export a PNG",
                what, points, most, stroke_weight));
        }
    };
    limit("a shape in it", census.largest_shape, most_points_in_a_shape);
    limit("it", census.points, most_points_in_all);

    if (census.class_uses * census.style_sheet.size() > most_style_read) {
        throw std::runtime_error("its style sheet is too long for so many shapes; export a PNG");
    }
    refuse_class_property(census.style_sheet);
}

}  // namespace

VettedSvg vet_svg(std::string_view bytes) {
    pugi::xml_document document;
    const pugi::xml_parse_result parsed = document.load_buffer(bytes.data(), bytes.size());
    if (!parsed) {
        throw std::runtime_error(
            fmt::format("its XML is damaged at byte {}: {}", parsed.offset, parsed.description()));
    }

    SvgCensus census;
    document.traverse(census);
    require_within_limits(census);

    // The decoder would find tags inside CDATA, so that becomes plain text.
    for (const pugi::xml_node section : census.sections) {
        section.parent().insert_child_before(pugi::node_pcdata, section).set_value(section.value());
        section.parent().remove_child(section);
    }

    std::ostringstream text;
    document.save(text, "", pugi::format_raw | pugi::format_no_declaration);
    refuse_dashes(text.str());
    return {text.str(), census.elements, census.points};
}

std::string without_notes(std::string_view png) {
    // After the signature come chunks: four bytes of length, four of name, the data, and a
    // checksum.
    constexpr std::size_t signature = 8;
    constexpr std::size_t wrapping = 12;

    std::string kept(png.substr(0, signature));
    png.remove_prefix(kept.size());
    while (png.size() >= wrapping) {
        std::size_t length = 0;
        for (const char byte : png.substr(0, 4)) {
            length = length << 8 | static_cast<unsigned char>(byte);
        }

        const std::string_view chunk = png.substr(0, std::min(length, png.size()) + wrapping);
        if (const std::string_view name = png.substr(4, 4);
            name != "zTXt" && name != "iTXt" && name != "iCCP") {
            kept += chunk;
        }
        png.remove_prefix(chunk.size());
    }
    return kept;
}

}  // namespace starsweep
