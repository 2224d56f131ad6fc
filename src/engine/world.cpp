#include "starsweep/engine/world.hpp"

#include <algorithm>

namespace starsweep {

World::World(Size field, int lives, std::uint64_t seed, std::size_t players)
    : field_(field), players_(players) {
    std::fill_n(state_.lives.begin(), players, lives);
    state_.random = Random(seed);
}

void World::step(const Input& input) {
    if (over()) {
        return;
    }

    mid_tick_ = true;
    publish_keys(input);
    update_decorations();
    update_objects();
    publish_collisions();
    sweep_dead();
    publish_tick_ended();
    admit_spawned();
    mid_tick_ = false;

    ++state_.tick;
    if (probe_ != nullptr) {
        probe_->tick_ends();
    }
}

void World::publish_keys(const Input& input) {
    begin_phase("keys");
    for (std::size_t player = 0; player < max_players; ++player) {
        const Controls& now = input[player];
        const Controls& before = state_.input[player];

        if (now.place) {
            events_.emit(Placed{player, *now.place});
        }
        if (now.steering != before.steering) {
            events_.emit(Steered{player, now.steering});
        }
        publish_key_changes(player, before.keys, now.keys);
    }

    state_.input = input;
}

void World::publish_key_changes(std::size_t player, const Keys& before, const Keys& now) {
    for (const Key key : all_keys) {
        if (now.has(key) && !before.has(key)) {
            events_.emit(KeyPressed{player, key});
        } else if (!now.has(key) && before.has(key)) {
            events_.emit(KeyReleased{player, key});
        }
    }
}

void World::update_decorations() {
    // NOLINTNEXTLINE(modernize-loop-convert): by number, since one may make another
    for (std::size_t index = 0; index < state_.decorations.size(); ++index) {
        GameObject& shown = *state_.decorations[index];
        shown.previous_position_ = shown.position_;
        if (!shown.dead() && !frozen() && !over()) {
            shown.update(*this);
        }
    }
}

void World::update_objects() {
    begin_phase("update");
    const bool still = frozen();

    for (const auto& object : state_.objects) {
        object->previous_position_ = object->position_;
        if (!object->dead() && !still && !over()) {
            object->update(*this);
        }
    }
}

void World::publish_collisions() {
    begin_phase("collisions");
    for (const Collision& collision : collisions_.find(state_.objects)) {
        // An earlier message may have settled this pair: one laser kills one enemy.
        if (!collision.first->dead() && !collision.second->dead() && !over()) {
            publish(collision);
        }
    }
}

void World::publish(const Collision& collision) {
    if (probe_ != nullptr) {
        probe_->colliding(collision);
    }
    collision.watch->publish(*collision.first, *collision.second);
}

void World::sweep_dead() {
    begin_phase("sweep");
    std::erase_if(state_.objects, [](const auto& object) { return object->dead(); });
}

void World::publish_tick_ended() {
    begin_phase("rules");
    if (!over()) {
        events_.emit(TickEnded{});
    }
}

void World::admit_spawned() {
    begin_phase("admit");
    for (auto& object : spawned_) {
        state_.objects.push_back(std::move(object));
    }
    spawned_.clear();
    std::erase_if(state_.decorations, [](const auto& shown) { return shown->dead(); });
    state_.peak_objects = std::max(state_.peak_objects, state_.objects.size());
}

void World::begin_phase(std::string_view name) const {
    if (probe_ != nullptr) {
        probe_->phase_begins(name);
    }
}

void World::restore(WorldState state) {
    state_ = std::move(state);
    events_.emit(Restored{});
}

GameObject& World::add(std::unique_ptr<GameObject> object) {
    if (object->object_type().number == decoration) {
        if (decorations_count_) {
            check_limit();
        }
        if (state_.decorations.size() >= object_limit_) {
            object->kill();
        }
        return *state_.decorations.emplace_back(std::move(object));
    }

    object->id_ = ++state_.last_id;
    check_limit();

    // During a tick the vector is being walked, and must not grow.
    Objects& home = mid_tick_ ? spawned_ : state_.objects;
    return *home.emplace_back(std::move(object));
}

void World::check_limit() {
    const std::size_t shown = decorations_count_ ? state_.decorations.size() : 0;
    if (state_.objects.size() + spawned_.size() + shown >= object_limit_ && !over()) {
        state_.overflowed = true;
        finish(Outcome::lost, "TOO MANY OBJECTS");
    }
}

void World::add_score(std::int64_t points) {
    state_.score += points;
}

void World::lose_life(std::size_t player) {
    if (state_.lives[player] > 0) {
        --state_.lives[player];
        ++state_.deaths;
        state_.last_death = state_.tick;
    }
}

void World::begin_stage(Stage stage) {
    stage.began = state_.tick;
    stage.new_sky = state_.tick > 0 && stage.backdrop != state_.stage.backdrop;
    state_.stage = stage;
    events_.emit(StageBegan{});
}

void World::freeze(Ticks duration) {
    state_.frozen_until = std::max(state_.frozen_until, state_.tick + 1 + duration);
}

void World::finish(Outcome outcome, std::string_view epitaph) {
    if (!over()) {
        state_.outcome = outcome;
        state_.epitaph = epitaph;
        events_.emit(GameEnded{});
    }
}

}  // namespace starsweep
