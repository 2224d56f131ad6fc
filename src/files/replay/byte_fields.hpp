// Writes described fields as bytes, in order and without their names, or reads them back.
#pragma once

#include "starsweep/files/io/bytes.hpp"

#include "content/fields.hpp"

namespace starsweep {

/// It has a writer or a reader, and never both.
class ByteFields final : public Fields {
public:
    ByteFields(ByteWriter& out, Content& keeper) : Fields(keeper), out_(&out) {}
    ByteFields(ByteReader& in, Content& keeper) : Fields(keeper), in_(&in) {}

    void big(Name name, std::int64_t& value, std::int64_t low, std::int64_t high) override;
    void number(Name name, float& value, float low, float high) override;
    void flag(Name name, bool& value) override;
    void point(Name name, Vec2& value) override;
    void size(Name name, Size& value, float low, float high) override;
    void text(Name name, std::string& value) override;
    void art(Name name, std::string& value, Art kind) override;
    void index(Name name, std::size_t& value, Names names) override;
    void rate(Name name, float& value, float low, float high) override;
    void time(Name name, Ticks& value, double low, double high) override;
    void table(Name name, const Describe& describe) override;
    std::size_t length(Name name, std::size_t now, std::size_t most) override;
    void item(Name name, std::size_t place, const Describe& describe) override;

    void bytes(Name name, std::string& value, std::size_t longest);

    template <class Enum>
    void option(Name name, Enum& value, Enum last) {
        value = static_cast<Enum>(
            count(name, static_cast<std::size_t>(value), static_cast<std::size_t>(last)));
    }

    std::size_t count(Name name, std::size_t value, std::size_t most);

    /// Refuses what is being read, unless this holds.
    void require(bool sound, std::string_view fault) const;

    bool reading() const { return in_ != nullptr; }

private:
    ByteWriter* out_ = nullptr;
    ByteReader* in_ = nullptr;
};

}  // namespace starsweep
