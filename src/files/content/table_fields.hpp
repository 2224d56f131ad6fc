// Reads described fields from a table of a pack.
#pragma once

#include "fields.hpp"
#include "table.hpp"

namespace starsweep {

/// A field that is missing keeps its value. One that is wrong is noted, and so is a name that was
/// never asked for, unless it is among `others`.
void read_fields(const Table& table, Content& keeper, const Fields::Describe& describe,
                 std::vector<std::string_view> others = {});

}  // namespace starsweep
