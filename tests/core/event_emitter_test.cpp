#include <string>

#include <gtest/gtest.h>

#include "starsweep/core/subscriptions.hpp"

namespace starsweep {
namespace {

struct Ping {
    int number = 0;
};

struct Pong {};

class Emitter : public testing::Test {
protected:
    ListenerId say(char letter) {
        return events.on<Ping>([this, letter](const Ping&) { heard += letter; });
    }

    EventEmitter events;
    std::string heard;
};

TEST_F(Emitter, ListenersHearTheirOwnMessagesInTheOrderTheySubscribed) {
    say('a');
    events.on<Pong>([this](const Pong&) { heard += "!"; });
    events.on<Ping>([this](const Ping& ping) { heard += std::to_string(ping.number); });

    events.emit(Ping{7});

    EXPECT_EQ(heard, "a7")
        << "One listener adds a. Another adds the number in the message, which is 7.";
}

TEST_F(Emitter, AListenerAddedDuringAnEmitHearsOnlyLaterMessages) {
    events.on<Ping>([this](const Ping& ping) {
        for (int count = 0; count < ping.number; ++count) {
            say('b');
        }
    });

    events.emit(Ping{50});
    EXPECT_EQ(heard, "") << "The listeners that add b were added during this message.";

    events.emit(Ping{0});
    EXPECT_EQ(heard, std::string(50, 'b'));
}

TEST_F(Emitter, AListenerRemovedDuringAnEmitIsNotCalled) {
    ListenerId doomed{};
    events.on<Ping>([&](const Ping&) { events.off(doomed); });
    doomed = say('x');
    say('c');

    events.emit(Ping{});
    events.emit(Ping{});

    EXPECT_EQ(heard, "cc") << "Two messages were sent. The listener that adds x is removed during "
                              "the first, before its turn.";
}

TEST_F(Emitter, AListenerCanRemoveItselfAndStillUseWhatItCaptured) {
    ListenerId self{};
    self = events.on<Ping>([&, words = std::string(40, 'w')](const Ping&) {
        events.off(self);
        heard += words;
    });

    events.emit(Ping{});
    events.emit(Ping{});

    EXPECT_EQ(heard.size(), 40U);
}

TEST_F(Emitter, AMessageEmittedByAListenerIsDeliveredBeforeTheFirstGoesOn) {
    events.on<Ping>([this](const Ping&) { events.emit(Pong{}); });
    say('b');
    events.on<Pong>([this](const Pong&) { heard += "a"; });

    events.emit(Ping{});

    EXPECT_EQ(heard, "ab")
        << "The first listener emits a message whose own listener adds a. The second adds b.";
}

TEST_F(Emitter, SubscriptionsEndWithTheirOwner) {
    {
        Subscriptions listening(events);
        listening.on<Ping>([this](const Ping&) { heard += "s"; });
        events.emit(Ping{});
    }
    events.emit(Ping{});

    EXPECT_EQ(heard, "s");
}

}  // namespace
}  // namespace starsweep
