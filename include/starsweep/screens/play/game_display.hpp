// Shows a world, with or without the inspector. Play and replays both use it.
#pragma once

#include <optional>

#include "starsweep/screens/shell/context.hpp"
#include "starsweep/view/game_view.hpp"
#include "starsweep/view/inspector/inspection.hpp"

namespace starsweep {

/// The height, on the page, to leave free at the bottom of the window.
struct BottomBar {
    float usual = 0;
    float inspecting = 0;
    float more_upright = 0;
};

class GameDisplay {
public:
    /// The world must outlive this.
    GameDisplay(Context& context, World& world, BottomBar bar = {});

    void draw(const Pen& window, const Moment& moment, std::int64_t best) const;
    Layout layout() const;

    bool inspecting() const { return inspection_.has_value(); }
    void toggle_inspector();

    /// Opens the inspector on an object, or with 0 on the closest pair.
    void inspect(ObjectId object) { inspection_.emplace(world_).examine(object); }

    /// Takes the buttons that belong to the inspector alone: F3, F8, Tab and a click in the field.
    bool on_button(const ButtonEvent& button);

    /// Asked after each tick: whether the inspector was told to stop at a collision, and there is
    /// one.
    bool should_stop();

    /// The open inspector's own.
    std::vector<Prompt> prompts();

    bool stops_at_collision() const { return stop_at_collision_; }
    void toggle_stop_at_collision() { stop_at_collision_ = !stop_at_collision_; }

    /// Whether the hints' lines are shown. They are for someone who is playing.
    bool advising = false;
    std::span<const Tip> tips;

private:
    Layout plain_layout() const;
    Size room() const;

    Context& context_;
    World& world_;
    BottomBar bar_;

    std::optional<Inspection> inspection_;
    bool stop_at_collision_ = false;
    bool shift_held_ = false;
};

}  // namespace starsweep
