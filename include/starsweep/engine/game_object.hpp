// Anything that lives in the world: it has a box, moves each tick, and can die.
#pragma once

#include <concepts>
#include <cstdint>
#include <memory>
#include <string_view>

#include "starsweep/core/checksum.hpp"
#include "starsweep/core/rect.hpp"

namespace starsweep {

class Canvas;
class World;

/// Ids count up from 1 in the order of creation. Objects refer to one another by id, never by
/// pointer, so that a copy of the world is whole.
using ObjectId = std::uint64_t;

/// What collides as one group: heroes, enemies, lasers.
struct ObjectType {
    std::string_view name;
    int number = 0;  ///< for the checksum, so it never changes. A type of your own needs none.
};

/// In place of a type's number: its objects are only seen. They get no id, collide with nothing,
/// and are left out of the checksum, so they cannot change a game.
constexpr int decoration = -1;

/// A class founds a type by declaring `static constexpr TypeOf<Laser> type{"Laser", 3};`.
/// Classes derived from it share that type.
template <class Founder>
struct TypeOf : ObjectType {
    constexpr explicit TypeOf(std::string_view type_name, int type_number = 0)
        : ObjectType{type_name, type_number} {}
};

template <class T>
concept FoundsType = std::same_as<decltype(T::type), const TypeOf<T>>;

/// What an object is to a player who sees it.
enum class Role { scenery, threat, prize, errand };

class GameObject {
public:
    virtual ~GameObject() = default;

    /// Moves and acts, once a tick.
    virtual void update(World& world) = 0;
    virtual void draw(Canvas& canvas) const = 0;
    /// Adds each member that can affect the game, so that a replay notices any difference in it.
    virtual void add_to(Checksum& /*sum*/) const {}

    virtual Role role() const { return Role::scenery; }

    /// The hitbox.
    Rect bounds() const;

    /// The top-left corner.
    Vec2 position() const { return position_; }

    /// Where it was a tick ago. Frames are drawn between the two.
    Vec2 previous_position() const { return previous_position_; }

    Vec2 centre() const;
    Size size() const { return size_; }
    ObjectId id() const { return id_; }
    const ObjectType& object_type() const { return *type_; }

    /// Only marks it: the world sweeps it away later in the tick. Killing twice is harmless.
    void kill() { dead_ = true; }
    bool dead() const { return dead_; }

    /// A copy of the whole object, of whatever class it really is.
    std::unique_ptr<GameObject> clone() const { return clone_(*this); }

protected:
    GameObject(const ObjectType& type, Vec2 position, Size size)
        : type_(&type), position_(position), previous_position_(position), size_(size) {}

    GameObject(const GameObject&) = default;

    void move_to(Vec2 position) { position_ = position; }
    void move_by(Vec2 step);
    void resize(Size size) { size_ = size; }

    /// Moves without being seen to travel.
    void appear_at(Vec2 position) { position_ = previous_position_ = position; }

private:
    friend class World;  // which gives each object its id and teaches it to clone itself

    const ObjectType* type_;
    Vec2 position_;
    Vec2 previous_position_;
    Size size_;
    ObjectId id_ = 0;
    bool dead_ = false;
    std::unique_ptr<GameObject> (*clone_)(const GameObject&) = nullptr;
};

}  // namespace starsweep
