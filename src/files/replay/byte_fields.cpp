#include "byte_fields.hpp"

#include <bit>

#include <fmt/format.h>

#include "content/table.hpp"

namespace starsweep {
namespace {

constexpr std::size_t longest_text = 4096;
constexpr float farthest_offset = 1'000'000;

}  // namespace

void ByteFields::big(Name name, std::int64_t& value, std::int64_t low, std::int64_t high) {
    if (out_ != nullptr) {
        return out_->signed_number(value);
    }

    value = in_->signed_number(name);
    if (value < low || value > high) {
        in_->fail(fmt::format("\"{}\" is out of range", name));
    }
}

void ByteFields::number(Name name, float& value, float low, float high) {
    if (out_ != nullptr) {
        return out_->word(std::bit_cast<std::uint32_t>(value));
    }

    value = std::bit_cast<float>(in_->word());
    if (!(value >= low && value <= high)) {
        in_->fail(fmt::format("\"{}\" is out of range", name));
    }
}

void ByteFields::flag(Name name, bool& value) {
    value = count(name, value ? 1 : 0, 1) == 1;
}

void ByteFields::point(Name name, Vec2& value) {
    number(name, value.x, -farthest_offset, farthest_offset);
    number(name, value.y, -farthest_offset, farthest_offset);
}

void ByteFields::size(Name name, Size& value, float low, float high) {
    number(name, value.width, low, high);
    number(name, value.height, low, high);
}

void ByteFields::text(Name name, std::string& value) {
    bytes(name, value, longest_text);
    if (reading()) {
        value = well_formed(value);
    }
}

void ByteFields::art(Name name, std::string& value, Art kind) {
    text(name, value);
    if (reading()) {
        value = or_stand_in(kind, value);
    }
}

void ByteFields::index(Name name, std::size_t& value, Names names) {
    value = count(name, value, names.size() - 1);
}

void ByteFields::rate(Name name, float& value, float low, float high) {
    number(name, value, per_second(low), per_second(high));
}

void ByteFields::time(Name name, Ticks& value, double low, double high) {
    big(name, value, ticks_in(low), ticks_in(high));
}

void ByteFields::table(Name /*name*/, const Describe& describe) {
    describe(*this);
}

// Each item takes a byte at least, so a few bytes cannot ask for much memory.
std::size_t ByteFields::length(Name name, std::size_t now, std::size_t most) {
    return count(name, now, reading() ? std::min(most, in_->remaining()) : most);
}

void ByteFields::item(Name /*name*/, std::size_t /*place*/, const Describe& describe) {
    describe(*this);
}

void ByteFields::bytes(Name name, std::string& value, std::size_t longest) {
    if (out_ != nullptr) {
        out_->text(value);
    } else {
        value = in_->text(name, longest);
    }
}

std::size_t ByteFields::count(Name name, std::size_t value, std::size_t most) {
    if (out_ != nullptr) {
        out_->number(value);
        return value;
    }
    return in_->number(name, most);
}

void ByteFields::require(bool sound, std::string_view fault) const {
    if (!sound && reading()) {
        in_->fail(fault);
    }
}

}  // namespace starsweep
