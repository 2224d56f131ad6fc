// The content and the stages that a replay carries, with every default resolved.
#pragma once

#include <map>

#include "starsweep/game/mode.hpp"

#include "byte_fields.hpp"

namespace starsweep {

void write_cargo(ByteWriter& out, const GameOptions& options);

/// Gives the options their content, their stages and their ships.
void read_cargo(ByteReader& in, GameOptions& options);

/// Writes or reads them. One function does both for each thing, so the two cannot disagree.
class Cargo {
public:
    explicit Cargo(ByteFields& fields) : fields_(fields) {}

    void carry(Content& content);
    void carry(const Ship*& ship);
    void carry(StagePlan& plan);

private:
    /// Those that have been carried so far. Each is written once, and after that by its number.
    template <class Thing>
    struct Pool {
        std::map<const void*, std::size_t> numbers;
        std::vector<std::shared_ptr<const Thing>> things;
    };

    /// `carry_new(original)` gives what it has read. The original is null while reading.
    template <class Thing, class Carry>
    void share(std::shared_ptr<const Thing>& thing, Pool<Thing>& pool, Carry carry_new) {
        constexpr std::size_t none = 0;
        constexpr std::size_t fresh = 1;
        constexpr std::size_t first_known = 2;

        const auto known = pool.numbers.find(thing.get());
        const std::size_t mark =
            fields_.count("a reference",
                          !thing                        ? none
                          : known == pool.numbers.end() ? fresh
                                                        : first_known + known->second,
                          pool.things.size() + fresh);

        if (mark == fresh) {
            fields_.require(++depth_ <= deepest, "its enemies carry one another too deeply");
            Thing carried = carry_new(thing.get());
            --depth_;

            thing = fields_.reading() ? std::make_shared<const Thing>(std::move(carried)) : thing;
            pool.numbers[thing.get()] = pool.things.size();
            pool.things.push_back(thing);
        } else {
            thing = mark == none ? nullptr : pool.things[mark - first_known];
        }
    }

    /// The same for a thing that `carry` describes.
    template <class Thing>
    void share(std::shared_ptr<const Thing>& thing, Pool<Thing>& pool) {
        share(thing, pool, [this](const Thing* original) {
            Thing copy = original != nullptr ? *original : Thing{};
            carry(copy);
            return copy;
        });
    }

    template <class Item>
    void carry_each(std::string_view name, std::vector<Item>& items, std::size_t most) {
        fields_.list(name, items, most, [this](Fields&, Item& item) { carry(item); });
    }

    template <class Kind>
    void carry_kind(const Kind*& kind, Pool<Kind>& pool, std::span<const Kind* const> coded);

    void carry(const PowerUpKind*& kind);
    void carry(Entrance& entrance);
    void carry(Wave& wave);
    void carry(std::shared_ptr<const Path>& path);

    void carry(EnemyKind& kind);
    void carry_look(EnemyKind& kind);
    const std::string& image_name(const std::shared_ptr<const std::string>& image);
    void carry(Attack& attack);
    void carry(Part& part);
    void carry(Phase& phase);
    void carry(SharedList<Phase>& phases);
    void carry(Vec2& point) { fields_.point("a point", point); }

    // A stage may define 200 kinds, each of which launches the one before.
    static constexpr int deepest = 500;

    ByteFields& fields_;
    int depth_ = 0;
    Pool<Ship> ships_;
    Pool<PowerUpKind> power_ups_;
    Pool<EnemyKind> kinds_;
    Pool<SharedList<Phase>> phases_;
    std::map<const Phase*, std::shared_ptr<const SharedList<Phase>>> phase_lists_;
    Pool<std::string> images_;
    std::map<const std::string*, std::string> image_names_;
    Pool<Path> paths_;
    Pool<Wave> waves_;
};

}  // namespace starsweep
