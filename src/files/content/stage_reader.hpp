// The parts of the reader of stage files, each of which builds on those before it.
#pragma once

#include <algorithm>
#include <map>
#include <memory>

#include <fmt/format.h>

#include "starsweep/files/content/stage_images.hpp"
#include "starsweep/game/content/content.hpp"
#include "starsweep/game/stage/stage_plan.hpp"

#include "table.hpp"

namespace starsweep {

/// The fastest that an enemy may be told to fly, and a bullet at Normal, in pixels a second.
constexpr float fastest_enemy = 800;
constexpr float fastest_bullet = 600;

constexpr int most_health = 1'000'000;
constexpr int largest_wave = 200;

/// Things with names: the built-in ones, and then the file's own, which may replace them.
template <class Thing>
class Shelf {
public:
    void put(const std::string& name, Thing thing) {
        names_.insert(names_.begin(), name);
        things_.insert(things_.begin(), std::make_shared<const Thing>(std::move(thing)));
    }

    /// For a name that is sure to be there.
    const Thing& known(const std::string& name) const {
        return *things_.at(
            static_cast<std::size_t>(std::ranges::find(names_, name) - names_.begin()));
    }

    const Thing& get(const Value& name, std::string_view what) const { return *share(name, what); }

    /// The same, for a user that keeps it and needs no copy of its own.
    const std::shared_ptr<const Thing>& share(const Value& name, std::string_view what) const {
        const std::vector<std::string_view> names(names_.begin(), names_.end());
        const std::vector<std::string_view> later(to_come.begin(), to_come.end());
        if (!find_name(name.text(), names) && find_name(name.text(), later)) {
            name.fail(fmt::format("the {} {} must be defined above the place that uses it", what,
                                  in_quotes(name.text())));
        }
        return things_[name.choice(what, names)];
    }

    const std::vector<std::shared_ptr<const Thing>>& things() const { return things_; }

    /// All that the file defines, so that one which is used too soon is not called unknown.
    std::vector<std::string> to_come;

private:
    std::vector<std::string> names_;
    std::vector<std::shared_ptr<const Thing>> things_;
};

/// Where an enemy flies, and how.
struct Route {
    std::vector<Waypoint> points{{{0, -60}}, {{0, 1000}}};
    float speed = per_second(200);
    Ending ending = Ending::leave;
};

/// A kind, with the route that it takes unless a wave gives another.
struct Design {
    EnemyKind kind{};
    Route route{};
};

inline SharedKind shared_kind(const Shelf<Design>& designs, const Value& name) {
    const std::shared_ptr<const Design>& design = designs.share(name, "enemy");
    return {design, &design->kind};
}

std::vector<Waypoint> read_waypoints(const Value& list);

/// Reads `path`, `speed` and `then` from an enemy's or a wave's table.
void read_route(const Table& table, const Shelf<Route>& routes, Route& route);

/// When an attack is fired: all through its owner's life, or once at its end.
enum class Occasion { life, death };

/// Reads a list of attacks, if the table has one by this name.
void read_attacks(const Table& table, std::string_view name, const Shelf<Design>& designs,
                  std::vector<Attack>& attacks, Occasion occasion = Occasion::life);

/// Adds the `parts` and `boxes` of an enemy or a phase.
void read_parts(const Table& table, const Shelf<Design>& designs, std::vector<Part>& parts);

/// For the table of a boss, or of its wave.
void forbid_what_phases_give(const Table& table);

/// `parts` are those that the boss has in every phase.
Phase read_phase(const Table& table, const Shelf<Design>& designs, std::vector<Part> parts);

/// The width or height of a picture or a hitbox.
float read_side(const Value& value);

Design read_enemy(const Table& table, const Shelf<Design>& designs, const Shelf<Route>& routes,
                  StageImages& images);

/// What each wave leaves for the next.
struct WavesSoFar {
    Ticks time = 0;                            ///< when the last one began
    std::map<SharedKind, SharedKind> unarmed;  ///< each kind of part that has been disarmed
};

/// Adds a wave and its entrances.
void read_wave(const Table& table, const Shelf<Design>& designs, const Shelf<Route>& routes,
               const Content& content, WavesSoFar& so_far, StagePlan& plan);

struct Pack;

/// Each puts the [path.NAME] or [enemy.NAME] tables of a stage or a pack on the shelf.
void define_paths(const Table& top, Shelf<Route>& routes);
void define_enemies(const Table& top, Shelf<Design>& designs, const Shelf<Route>& routes,
                    StageImages& images);

StagePlan read_stage(const Table& table, const Pack& pack, StageImages& images);

/// A file is checked at every difficulty. If anything is wrong this throws one `FileError`.
StagePlan read_stage_source(StageSource source, const Pack& pack, const Reading& how,
                            const ImageLoader& load_image);

/// Loads from the source, which must outlive it.
ImageLoader images_in(const StageSource& source);

}  // namespace starsweep
