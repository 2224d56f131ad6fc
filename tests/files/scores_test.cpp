#include "starsweep/files/profile/scores.hpp"

#include <gtest/gtest.h>

#include "starsweep/files/profile/profile.hpp"

#include "support/folders.hpp"

namespace starsweep {
namespace {

const ScoreTable classic_table{"classic"};
const ScoreTable runner_table{"runner"};

std::string names_in(const Scores& scores) {
    std::string names;
    for (const Score& score : scores.all()) {
        names += score.name;
    }
    return names;
}

TEST(BestScores, AreKeptInOrderWithTheHighestFirst) {
    Scores scores;
    scores.add({classic_table, "B", 300});
    scores.add({classic_table, "D", 100});
    scores.add({classic_table, "A", 400});
    scores.add({classic_table, "C", 200});

    EXPECT_EQ(names_in(scores), "ABCD") << "A has 400, B has 300, C has 200 and D has 100.";
}

TEST(BestScores, OfTwoEqualOnesTheOlderStaysAhead) {
    Scores scores;
    scores.add({classic_table, "A", 500});
    scores.add({classic_table, "B", 500});

    EXPECT_EQ(names_in(scores), "AB") << "A scored 500, and later B did too.";
}

TEST(BestScores, EachTableHasItsOwnBestWhichIsZeroAtFirst) {
    const Scores scores(
        {{classic_table, "A", 2500}, {runner_table, "B", 12}, {runner_table, "C", 7}});

    EXPECT_EQ(scores.best(classic_table), 2500);
    EXPECT_EQ(scores.best(runner_table), 12);
    EXPECT_EQ(scores.best({"catch"}), 0);
}

TEST(BestScores, WhatIsWrittenCanBeReadBack) {
    const std::string text =
        write_scores(Scores({{classic_table, "A", 9}, {runner_table, "B", 7}}));
    SCOPED_TRACE("This was written:\n" + text);

    Scores read;
    Problems problems;
    noting(problems, [&] { read = read_scores(Value::parse(text, "scores.toml"), problems); });

    ASSERT_EQ(problems, Problems());
    EXPECT_EQ(names_in(read), "AB");
}

TEST(BestScores, OutliveTheProgram) {
    const Scratch folder;
    const auto open = [&folder] { return Profile(folder.path(), {}, [](const std::string&) {}); };

    open().scores.change([](Scores& scores) { scores.add({classic_table, "A", 1200}); });

    EXPECT_EQ(open().scores.get().best(classic_table), 1200);
}

TEST(Toml, ANamelessTableOrALetterOutsideQuotesIsAnErrorWithItsPlace) {
    for (const char* text : {"[=]", "[[=]]", "[\n", "[[\n", "[ ,]", "é = 1", "a = ж", "a = 1 あ"}) {
        EXPECT_TRUE(error_of([text] { Value::parse(text, "a.toml"); }).starts_with("a.toml:1:"))
            << text;
    }
}

}  // namespace
}  // namespace starsweep
