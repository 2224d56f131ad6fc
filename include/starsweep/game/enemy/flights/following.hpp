// An enemy's flight along a path.
#pragma once

#include "starsweep/core/checksum.hpp"
#include "starsweep/core/cooldown.hpp"
#include "starsweep/game/enemy/flights/path.hpp"

namespace starsweep {

class Enemy;
class World;

/// What an enemy does after the last point of its path.
enum class Ending {
    leave,   ///< flies straight on
    dive,    ///< charges at the hero
    chase,   ///< homes in on the hero
    stalk,   ///< keeps above the hero for a while, and goes back up
    plunge,  ///< gets above the hero, and charges straight down
};

class Following {
public:
    /// The path is flipped if `mirrored`, and then moved right by `shift`. It must outlive this.
    Following(const Path& path, float shift, bool mirrored, float speed, Ending ending);

    Vec2 where() const;
    Vec2 advance(World& world, Enemy& enemy);

    bool waiting() const { return !pause_.ready(); }
    bool arrived() const;
    Ending ending() const { return ending_; }
    float speed() const { return speed_; }

    /// While it waits below the field to come from behind: straight up, growing to full length.
    Vec2 warning() const;

    void add_to(Checksum& sum) const {
        sum.add(path_, shift_, side_, speed_, ending_, distance_, pace_, next_stop_, pause_);
    }

private:
    const Path* path_;
    float shift_;
    float side_;
    float speed_;
    Ending ending_;

    float distance_ = 0;
    float pace_ = 1;  // the share of full speed; it slows toward a stop and gathers way after
    std::size_t next_stop_ = 0;
    Cooldown pause_;
};

}  // namespace starsweep
