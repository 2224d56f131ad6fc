#include "starsweep/game/modes/classic/classic_waves.hpp"

namespace starsweep {
namespace {

constexpr std::array<Legend, 5> legend{{
    {'r', "raider"},
    {'m', "manta"},
    {'b', "bulwark"},
    {'G', "gunner"},
    {'R', "reaper"},
}};

// Time to read the wave's name and get back into position.
constexpr Ticks breather = milliseconds(2600);

// clang-format off
constexpr std::array<Formation, 5> waves{{
    {"PHALANX", {.descent = per_second(50.0F / 3)}, legend,
     {"bbbbb",
      "mmmmm",
      "mmmmm",
      "rrrrr",
      "rrrrr"}},

    {"SPEARHEAD", {.descent = per_second(19), .sway = 60, .arrival = breather}, legend,
     {"mm.....mm",
      "rmm...mmr",
      ".rrm.mrr.",
      "..rrbrr..",
      "...rbr..."}},

    {"DIAMOND", {.descent = per_second(21), .sway = 120, .arrival = breather}, legend,
     {"..mGm..",
      ".mrrrm.",
      "Grr.rrG",
      ".mrrrm.",
      "..bbb.."}},

    {"PINCER", {.descent = per_second(23), .sway = 65, .sway_period = seconds(6),
                .arrival = breather}, legend,
     {".GmmRmmG.",
      "rrb.b.brr",
      "Gr.....rG",
      "mm.....mm",
      ".b.....b."}},

    {"CITADEL", {.descent = per_second(25), .sway = 150, .sway_period = seconds(9),
                 .arrival = breather}, legend,
     {"R.mRm.R",
      "mGrrrGm",
      "rrmGmrr",
      "b.rrr.b",
      "..bbb.."}},
}};
// clang-format on

}  // namespace

std::span<const Formation> classic_waves() {
    return waves;
}

}  // namespace starsweep
