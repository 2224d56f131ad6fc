// Follows whatever the tests put in the spotlight, so that a failure can be seen in the inspector.
#pragma once

#include <memory>
#include <optional>

#include <gtest/gtest.h>

#include "starsweep/engine/probe.hpp"
#include "starsweep/game/session.hpp"

namespace starsweep {

class Onlooker final : public testing::EmptyTestEventListener, private Probe {
public:
    /// With `opens_window`, the first failure stops the tests and is shown. Otherwise a failure
    /// that could be shown only has the line "[ SCENE ]" printed after it.
    explicit Onlooker(bool opens_window);

private:
    void OnTestEnd(const testing::TestInfo& test) override;
    void OnTestPartResult(const testing::TestPartResult& result) override;

    void phase_begins(std::string_view name) override;
    void colliding(const Collision& /*collision*/) override {}
    void tick_ends() override;

    void follow(World& world, const GameOptions& options);
    void catch_up();
    Session game_so_far();

    bool opens_window_;
    std::weak_ptr<World*> world_;  // it expires with the world
    std::optional<Session> boxes_;

    // The game since the test last changed it by hand, which is as far back as it can be replayed.
    Replay replay_;
    WorldState untouched_since_;
    std::uint64_t last_checksum_ = 0;
};

}  // namespace starsweep
