// Ties listeners to the life of whatever they use.
#pragma once

#include <functional>
#include <utility>
#include <vector>

#include "starsweep/core/event_emitter.hpp"

namespace starsweep {

/// Make this a member of anything that listens and may end before the emitter does: its listeners
/// are removed along with it.
class Subscriptions {
public:
    explicit Subscriptions(EventEmitter& events) : events_(events) {}
    Subscriptions(const Subscriptions&) = delete;
    Subscriptions& operator=(const Subscriptions&) = delete;

    ~Subscriptions() {
        for (const ListenerId id : ids_) {
            events_.off(id);
        }
    }

    template <class Message>
    void on(std::function<void(const Message&)> listener) {
        ids_.push_back(events_.on<Message>(std::move(listener)));
    }

private:
    EventEmitter& events_;
    std::vector<ListenerId> ids_;
};

}  // namespace starsweep
