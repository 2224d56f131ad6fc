// The heart of the game: it owns the objects and advances them one tick at a time.
#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <memory>
#include <utility>
#include <vector>

#include "starsweep/core/event_emitter.hpp"
#include "starsweep/engine/collisions.hpp"
#include "starsweep/engine/messages.hpp"
#include "starsweep/engine/probe.hpp"
#include "starsweep/engine/world_state.hpp"

namespace starsweep {

/// The world knows no rules. A mode gives it objects, pairs of types to watch, and listeners.
class World {
public:
    /// Each player starts with that many lives.
    World(Size field, int lives, std::uint64_t seed, std::size_t players = 1);

    // Rules hold on to their world, so it stays where it is. Copy its `state()` instead.
    World(const World&) = delete;
    World& operator=(const World&) = delete;

    /// Plays one tick. Once the game is over it does nothing.
    void step(const Input& input = {});

    /// Creates an object. One made during a tick joins the world when that tick ends.
    template <class T, class... Arguments>
    T& spawn(Arguments&&... arguments) {
        auto object = std::make_unique<T>(std::forward<Arguments>(arguments)...);
        object->clone_ = [](const GameObject& original) -> std::unique_ptr<GameObject> {
            return std::make_unique<T>(static_cast<const T&>(original));
        };
        return static_cast<T&>(add(std::move(object)));
    }

    /// From now on, publishes `Message{first, second}` for each colliding pair of these types.
    template <FoundsType First, FoundsType Second, class Message>
    void watch(BoxTest collide, PairFinder finder = {}) {
        const auto announce = [this](auto& first, auto& second) {
            events_.emit(Message{static_cast<First&>(first), static_cast<Second&>(second)});
        };
        collisions_.watch({&First::type, &Second::type, collide, announce, std::move(finder)});
    }

    /// The living objects of one type, in the order of creation.
    template <FoundsType T>
    std::vector<T*> all() {
        return living<T>();
    }

    template <FoundsType T>
    std::vector<const T*> all() const {
        return living<const T>();
    }

    template <FoundsType T>
    int count() const {
        return static_cast<int>(all<T>().size());
    }

    /// The oldest living object of a type, or null.
    template <FoundsType T>
    const T* first() const {
        const auto found = std::ranges::find_if(home_of<T>(), is_living<T>);
        return found == home_of<T>().end() ? nullptr : static_cast<T*>(found->get());
    }

    template <FoundsType T>
    T* first() {
        return const_cast<T*>(std::as_const(*this).first<T>());
    }

    /// The living object with an id, or null.
    template <FoundsType T>
    const T* find(ObjectId id) const {
        const auto found = std::ranges::lower_bound(state_.objects, id, {}, &GameObject::id);
        const bool there =
            found != state_.objects.end() && (*found)->id() == id && is_living<T>(*found);
        return there ? static_cast<T*>(found->get()) : nullptr;
    }

    template <FoundsType T>
    T* find(ObjectId id) {
        return const_cast<T*>(std::as_const(*this).find<T>(id));
    }

    /// The same, but it also finds one that was spawned during this tick.
    template <FoundsType T>
    const T* find_newborn(ObjectId id) const {
        const auto found = std::ranges::lower_bound(spawned_, id, {}, &GameObject::id);
        return found != spawned_.end() && (*found)->id() == id ? static_cast<T*>(found->get())
                                                               : find<T>(id);
    }

    void add_score(std::int64_t points);
    void set_lives(std::size_t player, int lives) { state_.lives[player] = lives; }
    void gain_life(std::size_t player = 0) { ++state_.lives[player]; }

    /// Takes a life, if there is one left.
    void lose_life(std::size_t player = 0);

    void begin_stage(Stage stage);
    void change_music(std::string_view music) { state_.stage.music = music; }

    /// For this long nothing is updated: the pause that gives a big hit its weight.
    void freeze(Ticks duration);

    /// With more objects than this, the game is stopped, and lost.
    void limit_objects(std::size_t most, bool with_decorations = false) {
        object_limit_ = most;
        decorations_count_ = with_decorations;
    }

    /// Ends the game. The first outcome stands.
    void finish(Outcome outcome, std::string_view epitaph = {});

    Size field() const { return field_; }
    std::size_t players() const { return players_; }
    Ticks tick() const { return state_.tick; }
    std::int64_t score() const { return state_.score; }
    int lives() const { return lives_of(0) + lives_of(1); }
    int lives_of(std::size_t player) const { return state_.lives[player]; }
    bool frozen() const { return state_.tick < state_.frozen_until; }
    const Stage& stage() const { return state_.stage; }
    Outcome outcome() const { return state_.outcome; }
    bool over() const { return state_.outcome != Outcome::running; }
    const Objects& objects() const { return state_.objects; }
    Random& random() { return state_.random; }
    EventEmitter& events() { return events_; }

    /// A copy of this, taken between ticks, is all that `restore` needs to return to the moment.
    const WorldState& state() const { return state_; }
    void restore(WorldState state);

    /// The probe is told of each tick's phases and collisions, until it is replaced or set to null.
    void set_probe(Probe* probe) { probe_ = probe; }
    std::span<const Watch> watches() const { return collisions_.watches(); }

private:
    void publish_keys(const Input& input);
    void update_decorations();
    void update_objects();
    void publish_collisions();
    void sweep_dead();
    void publish_tick_ended();
    void admit_spawned();

    void publish_key_changes(std::size_t player, const Keys& before, const Keys& now);
    void publish(const Collision& collision);
    void begin_phase(std::string_view name) const;
    GameObject& add(std::unique_ptr<GameObject> object);
    void check_limit();

    template <class T>
    const Objects& home_of() const {
        return T::type.number == decoration ? state_.decorations : state_.objects;
    }

    template <class T>
    static bool is_living(const std::unique_ptr<GameObject>& object) {
        return &object->object_type() == &T::type && !object->dead();
    }

    template <class T>
    std::vector<T*> living() const {
        std::vector<T*> found;
        for (const auto& object : home_of<T>()) {
            if (is_living<T>(object)) {
                found.push_back(static_cast<T*>(object.get()));
            }
        }
        return found;
    }

    Size field_;
    std::size_t players_;
    std::size_t object_limit_ = std::numeric_limits<std::size_t>::max();
    bool decorations_count_ = false;
    WorldState state_;
    Objects spawned_;
    bool mid_tick_ = false;
    EventEmitter events_;
    Collisions collisions_;
    Probe* probe_ = nullptr;
};

}  // namespace starsweep
