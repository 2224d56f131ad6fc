// Listens to a game and says which sounds it makes.
#pragma once

#include <functional>
#include <map>
#include <string_view>

#include "starsweep/core/subscriptions.hpp"
#include "starsweep/engine/world.hpp"

namespace starsweep {

struct SoundCue {
    std::string_view name;  ///< a file in assets/sounds, without its ending
    float pan = 0;          ///< from -1 at the left edge to 1 at the right
};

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

    void play_at(std::string_view name, const GameObject& object);
    void keep_time() const;

    const World& world_;
    Play play_;
    std::map<std::string_view, Ticks> last_played_;
    Subscriptions listening_;
};

}  // namespace starsweep
