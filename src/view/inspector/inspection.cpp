#include "starsweep/view/inspector/inspection.hpp"

#include <algorithm>
#include <limits>
#include <map>
#include <utility>

#include <fmt/format.h>

#include "starsweep/game/enemy/aura.hpp"
#include "starsweep/game/messages.hpp"

namespace starsweep {
namespace {

constexpr std::size_t lines_kept = 200;
constexpr float pick_reach = 14;

// The search for the closest pair tries every pair, so it looks at no more of a type than this.
constexpr std::size_t most_compared = 300;

Sighting sighting_of(const GameObject& object) {
    return {object.id(), &object.object_type(), object.bounds()};
}

template <class Allowed>
std::optional<SightedPair> closest_pair(const std::vector<Sighting>& firsts,
                                        const std::vector<Sighting>& seconds, Allowed allowed) {
    std::optional<SightedPair> closest;
    float least = std::numeric_limits<float>::infinity();
    for (const Sighting& a : firsts) {
        for (const Sighting& b : seconds) {
            if (a.id != b.id && gap(a.box, b.box) < least && allowed({a, b})) {
                closest = {a, b};
                least = gap(a.box, b.box);
            }
        }
    }
    return closest;
}

// A compiler's name for a type ends with our own: "N9starsweep10KeyPressedE", or
// "struct starsweep::KeyPressed".
std::string plain_name(const std::type_info& type) {
    std::string_view name = type.name();
    name.remove_suffix(name.starts_with('N') ? 1 : 0);
    return std::string(name.substr(name.find_last_of("0123456789: ") + 1));
}

template <class Message>
std::string key_of(const void* message) {
    return std::string(
        key_names.at(static_cast<std::size_t>(static_cast<const Message*>(message)->key)));
}

}  // namespace

std::string Sighting::title() const {
    return fmt::format("{} {}", type->name, id);
}

Inspection::Inspection(World& world) : world_(world), listening_(world.events()) {
    world.set_probe(this);
    world.events().set_spy([this](const auto& type, const void* message) { note(type, message); });

    listening_.on<Restored>([this](const Restored&) {
        collisions_.clear();
        std::erase_if(log_, [this](const LogLine& line) { return line.tick > world_.tick(); });
    });
}

Inspection::~Inspection() {
    world_.set_probe(nullptr);
    world_.events().set_spy({});
}

void Inspection::pick_at(Vec2 point) {
    examined_ = 0;

    // A small box wins over a large one, so that a laser can be picked in front of a ship.
    std::optional<Sighting> chosen;
    const auto cost = [point](const Sighting& seen) {
        return gap(seen.box, Rect::at(point, {})) + seen.box.width() * seen.box.height() / 1000;
    };
    for (const Sighting& seen : sightings()) {
        if (gap(seen.box, Rect::at(point, {})) <= pick_reach &&
            (!chosen || cost(seen) < cost(*chosen))) {
            chosen = seen;
        }
    }

    if (!chosen) {
        picks_ = {};
    } else if (picked() && !find(picks_[1]) && chosen->id != picks_[0]) {
        picks_[1] = chosen->id;
    } else {
        picks_ = {chosen->id, 0};
    }
}

void Inspection::examine(ObjectId id) {
    examined_ = id;
    picks_ = {id, 0};
}

const GameObject* Inspection::examined() const {
    const auto found = std::ranges::find(world_.objects(), examined_, &GameObject::id);
    return found == world_.objects().end() ? nullptr : found->get();
}

void Inspection::pick_next(std::size_t which) {
    examined_ = 0;
    if (const auto shown = subject()) {
        picks_ = {shown->a.id, shown->b.id};
    }

    std::vector<Sighting> choices = sightings();
    std::erase_if(choices, [&](const Sighting& seen) { return seen.id == picks_[1 - which]; });
    if (!choices.empty()) {
        const auto next = std::ranges::upper_bound(choices, picks_[which], {}, &Sighting::id);
        picks_[which] = (next == choices.end() ? choices.front() : *next).id;
    }
}

bool Inspection::pick_collision() {
    if (!collisions_.empty()) {
        examined_ = 0;
        picks_ = {collisions_.front().a.id, collisions_.front().b.id};
    }
    return !collisions_.empty();
}

std::optional<SightedPair> Inspection::subject() const {
    const auto first = find(picks_[0]);
    if (const auto second = find(picks_[1]); first && second) {
        return SightedPair{*first, *second};
    }

    std::vector<Sighting> seen = sightings();
    std::map<const ObjectType*, std::size_t> counts;
    std::erase_if(seen, [&](const Sighting& one) { return ++counts[one.type] > most_compared; });

    const auto watched = [this](const SightedPair& pair) { return watch_for(pair) != nullptr; };
    if (!first) {
        return closest_pair(seen, seen, watched);
    }

    // A picked object is shown even if nothing could collide with it.
    const auto anything = [](const SightedPair&) { return true; };
    const auto closest = closest_pair({*first}, seen, watched);
    return closest ? closest : closest_pair({*first}, seen, anything);
}

const Watch* Inspection::watch_for(const SightedPair& pair) const {
    for (const Watch& watch : world_.watches()) {
        if ((watch.first == pair.a.type && watch.second == pair.b.type) ||
            (watch.first == pair.b.type && watch.second == pair.a.type)) {
            return &watch;
        }
    }
    return nullptr;
}

std::vector<Sighting> Inspection::sightings() const {
    std::vector<Sighting> seen;
    for (const auto& object : world_.objects()) {
        if (object->size() != Size{}) {
            seen.push_back(sighting_of(*object));
        }
    }
    for (const SightedPair& pair : collisions_) {
        seen.insert(seen.end(), {pair.a, pair.b});
    }

    std::ranges::stable_sort(seen, {}, &Sighting::id);
    const auto same = [](const Sighting& a, const Sighting& b) { return a.id == b.id; };
    seen.erase(std::unique(seen.begin(), seen.end(), same), seen.end());
    return seen;
}

std::optional<Sighting> Inspection::find(ObjectId id) const {
    const std::vector<Sighting> seen = id == 0 ? std::vector<Sighting>{} : sightings();
    const auto found = std::ranges::find(seen, id, &Sighting::id);
    return found == seen.end() ? std::nullopt : std::optional(*found);
}

void Inspection::phase_begins(std::string_view name) {
    if (phases_begun_ == 0) {
        collisions_.clear();
    } else {
        end_phase();
    }

    if (phases_begun_++ == phases_.size()) {
        phases_.push_back({name});
    }
    phase_start_ = std::chrono::steady_clock::now();
}

void Inspection::end_phase() {
    const std::chrono::duration<double, std::micro> taken =
        std::chrono::steady_clock::now() - phase_start_;
    double& average = phases_[phases_begun_ - 1].microseconds;
    average += (taken.count() - average) * (average == 0 ? 1 : 0.02);
}

void Inspection::colliding(const Collision& collision) {
    if (collision.watch->first == &Aura::type) {
        return;
    }

    collisions_.push_back({sighting_of(*collision.first), sighting_of(*collision.second)});
    next_detail_ = collisions_.back().a.title() + ", " + collisions_.back().b.title();
}

void Inspection::tick_ends() {
    end_phase();
    phases_begun_ = 0;
}

void Inspection::note(const std::type_info& type, const void* message) {
    // These come every tick, and would bury the rest.
    if (type == typeid(TickEnded) || type == typeid(Steered) || type == typeid(Restored) ||
        type == typeid(CollisionAuraEnemy) || type == typeid(CollisionAuraBullet) ||
        type == typeid(CollisionAuraLaser)) {
        return;
    }

    if (type == typeid(KeyPressed)) {
        next_detail_ = key_of<KeyPressed>(message);
    } else if (type == typeid(KeyReleased)) {
        next_detail_ = key_of<KeyReleased>(message);
    }

    log_.push_back({world_.tick() + 1, plain_name(type), std::exchange(next_detail_, "")});
    if (log_.size() > lines_kept) {
        log_.pop_front();
    }
}

}  // namespace starsweep
