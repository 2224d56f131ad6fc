// What the inspector knows: the messages, collisions and timings of a world, and the chosen pair.
#pragma once

#include <array>
#include <chrono>
#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "starsweep/core/subscriptions.hpp"
#include "starsweep/engine/world.hpp"

namespace starsweep {

/// An object as it was at one moment. It may have been swept away since.
struct Sighting {
    ObjectId id = 0;
    const ObjectType* type = nullptr;
    Rect box;

    /// "Enemy 12".
    std::string title() const;
};

struct SightedPair {
    Sighting a;
    Sighting b;
};

/// It watches the world for as long as it lives; the world must outlive it.
class Inspection final : public Probe {
public:
    struct LogLine {
        Ticks tick;  ///< the world's tick once the step that published it was over
        std::string message;
        std::string detail;
    };

    struct Phase {
        std::string_view name;
        double microseconds = 0;  ///< a running average
    };

    explicit Inspection(World& world);
    Inspection(const Inspection&) = delete;
    Inspection& operator=(const Inspection&) = delete;
    ~Inspection() override;

    /// Picks the object at a point of the field as A, or next as B. Empty space clears the picks.
    void pick_at(Vec2 point);

    /// Looks at one object by itself, until another is picked.
    void examine(ObjectId id);

    /// That object, while it lives.
    const GameObject* examined() const;

    /// Moves pick A (0) or B (1) on to the next object.
    void pick_next(std::size_t which);

    /// Picks the pair that collided in the last tick, if one did.
    bool pick_collision();

    /// The pair to explain: the picks, or else the closest two things that could collide.
    std::optional<SightedPair> subject() const;
    bool picked() const { return find(picks_[0]).has_value(); }

    /// The watch that covers the pair, if the mode has one.
    const Watch* watch_for(const SightedPair& pair) const;

    /// The living objects that have a box, and those that collided in the last tick.
    std::vector<Sighting> sightings() const;

    const World& world() const { return world_; }
    const std::deque<LogLine>& log() const { return log_; }
    const std::vector<Phase>& phases() const { return phases_; }

private:
    void phase_begins(std::string_view name) override;
    void colliding(const Collision& collision) override;
    void tick_ends() override;

    void end_phase();
    void note(const std::type_info& type, const void* message);
    std::optional<Sighting> find(ObjectId id) const;

    World& world_;
    Subscriptions listening_;
    std::deque<LogLine> log_;
    std::string next_detail_;
    std::vector<SightedPair> collisions_;
    std::array<ObjectId, 2> picks_{};
    ObjectId examined_ = 0;

    std::vector<Phase> phases_;
    std::size_t phases_begun_ = 0;
    std::chrono::steady_clock::time_point phase_start_;
};

}  // namespace starsweep
