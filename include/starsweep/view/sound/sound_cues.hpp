// Listens to a game and says which sounds it makes.
#pragma once

#include <functional>
#include <string_view>

#include "starsweep/core/subscriptions.hpp"
#include "starsweep/engine/game_object.hpp"
#include "starsweep/engine/world.hpp"

namespace starsweep {

struct SoundCue {
    std::string_view name;  ///< a file in assets/sounds, without its ending
    float pan = 0;          ///< from -1 at the left edge to 1 at the right
    bool limited = false;   ///< a `RepeatLimiter` leaves it out if it has only just been heard

    bool operator==(const SoundCue&) const = default;
};

/// It remembers nothing, so a tick that is played again gives the same cues.
class SoundCues {
public:
    using Play = std::function<void(const SoundCue&)>;

    /// The world must outlive this.
    SoundCues(World& world, Play play);

private:
    void listen_to_shots();
    void listen_to_fighting();
    void listen_to_rewards();
    void listen_to_progress();

    // Plays `name` at the place of the one object that `Message` carries.
    template <class Message>
    void cue(std::string_view name);

    void play_at(std::string_view name, const GameObject& object) const;
    void keep_time() const;

    const World& world_;
    Play play_;
    Subscriptions listening_;
};

}  // namespace starsweep
