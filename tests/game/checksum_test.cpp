// The checksum is of all that can affect a game, and of nothing else.

#include <regex>
#include <set>

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "starsweep/game/bullet.hpp"
#include "starsweep/game/enemy.hpp"
#include "starsweep/game/explosion.hpp"
#include "starsweep/game/hero.hpp"
#include "starsweep/game/player/hero_defences.hpp"
#include "starsweep/game/rules/score_chain.hpp"
#include "starsweep/pilot/autopilot.hpp"

#include "support/folders.hpp"
#include "support/games.hpp"

namespace starsweep {
namespace {

std::vector<std::string> matches(const std::string& text, const std::regex& pattern) {
    std::vector<std::string> found;
    for (std::sregex_iterator match(text.begin(), text.end(), pattern), end; match != end;
         ++match) {
        found.push_back((*match)[1]);
    }
    return found;
}

// The members that a class declares, other than those that a comment excuses.
std::vector<std::string> members_of(const std::string& definition) {
    static const std::regex member(
        R"(\n    (?!static|using|return|friend)\w[\w:<>,*& ]+[ *&](\w+)(?: = [^;\n]*|\{[^;\n]*\})?;(?!  +// (?:for the picture only|the same all through|worked out)|[^\n]*for the picture only))");
    return matches(definition, member);
}

// Each class of objects, or of the values that they hold, that leaves a member out of `add_to`.
std::vector<std::string> members_left_out(const std::string& header, const std::string& source) {
    static const std::regex opening(R"(\n((?:class|struct) \w+[^;\n]*\{)\n)");
    std::vector<std::string> missing;

    for (const std::string& first_line : matches(header, opening)) {
        const std::size_t begin = header.find(first_line);
        const std::string definition = header.substr(begin, header.find("\n};", begin) - begin);
        const bool adds_itself = definition.find("add_to(") != std::string::npos;
        const bool is_object = first_line.find(": public") != std::string::npos;

        // Kinds never change during a game, and are half made of pictures and words.
        if ((!adds_itself && !is_object) ||
            std::regex_search(first_line, std::regex("Kind|Ship |Attack |Part "))) {
            continue;
        }

        std::string body;
        for (const std::string& arguments :
             matches(definition + source, std::regex(R"(sum\.add(\([^;]*);)"))) {
            body += arguments;
        }
        for (const std::string& name : members_of(definition)) {
            if (!std::regex_search(body, std::regex("[( ]" + name + "\\b[,).-]"))) {
                missing.push_back(fmt::format("{} {}", first_line, name));
            }
        }
    }
    return missing;
}

TEST(TheChecksum, HasEveryMemberOfEveryObjectThatIsNotSaidToBeOnlyForThePicture) {
    const auto headers = source_folder / "include/starsweep/game";
    int classes = 0;

    for (const auto& header : files_in(headers, ".hpp")) {
        const std::string text = contents_of(header);
        const auto source = (source_folder / "src/game" / header.lexically_relative(headers))
                                .replace_extension(".cpp");
        if (text.find(", decoration}") == std::string::npos) {
            EXPECT_THAT(members_left_out(text, contents_of(source)), testing::IsEmpty()) << header;
            classes += text.find("add_to(") != std::string::npos ? 1 : 0;
        }
    }
    EXPECT_GT(classes, 45);
}

TEST(TheChecksum, ThatSearchFindsAMemberThatIsLeftOut) {
    const std::string header =
        "\nclass Coin : public GameObject {\n"
        "    void add_to(Checksum& sum) const override { sum.add(age_); }\n"
        "    Ticks age_ = 0;\n    std::vector<int> worth_{1};\n    float spin_;  // for the "
        "picture only\n};";

    EXPECT_THAT(members_left_out(header, ""), testing::ElementsAre(testing::EndsWith(" worth_")));
}

TEST(TheChecksum, EachTypeHasANumberOfItsOwn) {
    std::multiset<std::string> numbers;
    for (const auto& header : files_in(source_folder / "include/starsweep/game", ".hpp")) {
        for (const std::string& number :
             matches(contents_of(header), std::regex(R"(type\{"\w+"(.*)\})"))) {
            EXPECT_TRUE(number == ", decoration" || (!number.empty() && !numbers.contains(number)))
                << header;
            numbers.insert(number);
        }
    }
    EXPECT_GT(numbers.size(), 25U);
}

class AFight : public testing::Test {
protected:
    // The checksum if just this were different.
    std::uint64_t with(const std::function<void(World&)>& change) {
        World& world = session.world();
        const WorldState before = world.state();
        change(world);
        const std::uint64_t changed = checksum(world.state());
        world.restore(before);
        return changed;
    }

    Session session =
        played(one_stage(1, Difficulty::hard, 3), Autopilot(Skill::expert, 1), seconds(7));
};

TEST_F(AFight, EachChangeToItsStateGivesAnotherChecksum) {
    const std::vector<std::function<void(World&)>> changes{
        [](World&) {},
        [](World& world) { world.random().bits(); },
        [](World& world) { world.freeze(5); },
        [](World& world) { world.first<Hero>()->weapon().bombs += 1; },
        [](World& world) { world.first<Hero>()->weapon().power -= 1; },
        [](World& world) { world.first<Hero>()->make_safe(7); },
        [](World& world) { world.first<Hero>()->set_key(Key::bomb, true); },
        [](World& world) { world.first<Hero>()->steer({.pointer = Vec2{}}); },
        [](World& world) { world.first<Hero>()->powers().add(*power_up_kinds().back()); },
        [](World& world) { world.first<HeroDefences>()->doom(); },
        [](World& world) { world.first<Enemy>()->hull().set_health(5); },
        [](World& world) { world.first<Enemy>()->hull().shield(); },
        [](World& world) { world.first<Enemy>()->arm({}); },
        [](World& world) { world.first<Enemy>()->motion().change_to(Drifting{}); },
        [](World& world) { world.first<Enemy>()->origin().drop = power_up_kinds().front(); },
        [](World& world) { world.all<Bullet>().back()->bend({0.1F, 0.1F}); },
        [](World& world) { world.all<Bullet>().back()->graze(); },
        [](World& world) { world.first<ScoreChain>()->stats.grazes += 1; },
    };
    ASSERT_GT(session.world().count<Bullet>(), 0);

    std::set<std::uint64_t> sums;
    for (const auto& change : changes) {
        EXPECT_TRUE(sums.insert(with(change)).second) << "change " << sums.size();
    }
}

TEST_F(AFight, ExplosionsTakeNoIdsAndCannotFillTheField) {
    const std::uint64_t plain = with([](World& world) { run(world, seconds(2)); });

    EXPECT_EQ(plain, with([](World& world) {
                  for (int count = 0; count < 11'000; ++count) {
                      explode(world, *world.first<Hero>(), impact_sparks);
                  }
                  run(world, seconds(2));
              }));
}

}  // namespace
}  // namespace starsweep
