// Runs a test twice: with threads, and with none.
#pragma once

#include <string>

#include <gtest/gtest.h>

#include "starsweep/core/executor.hpp"

namespace starsweep {

class EitherWay : public testing::TestWithParam<Threads> {
protected:
    Executor executor{GetParam()};
};

inline std::string name_of_way(const testing::TestParamInfo<Threads>& way) {
    return way.param == Threads::none ? "WithNoThreads" : "WithThreads";
}

inline auto both_ways() {
    return testing::Values(Threads::as_needed, Threads::none);
}

}  // namespace starsweep
