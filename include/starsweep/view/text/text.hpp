// Turns numbers into words for the player, and fits words into the room there is.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "starsweep/view/draw/palette.hpp"
#include "starsweep/view/draw/pen.hpp"

namespace starsweep {

constexpr TextStyle label_style{.size = 14, .colour = palette::label, .spacing = 1.6F};
constexpr TextStyle body_style{.size = 18, .colour = palette::pale, .bold = false};

/// 1284650 as "1,284,650".
std::string with_commas(std::int64_t number);

/// As minutes and seconds: "2:05".
std::string clock_time(Ticks ticks);

/// In any script: "Zoë" as "ZOË".
std::string capitals(std::string_view words);

/// The style, made smaller if need be for the words to fit the width.
TextStyle shrunk_to_fit(const Pen& pen, std::string_view words, TextStyle style, float width);

/// The words, cut short with an ellipsis if they are wider than this.
std::string cut_to_fit(const Pen& pen, std::string_view words, const TextStyle& style, float width);

/// The words, broken at spaces into lines no wider than this.
std::vector<std::string> wrapped(const Pen& pen, std::string_view words, const TextStyle& style,
                                 float width);

}  // namespace starsweep
