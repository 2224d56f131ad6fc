#include "starsweep/core/event_emitter.hpp"

namespace starsweep {

ListenerId EventEmitter::add(std::type_index type, std::function<void(const void*)> call) {
    const ListenerId id{++subscribed_};
    listeners_[type].push_back(std::make_shared<Listener>(Listener{id, std::move(call)}));
    return id;
}

void EventEmitter::off(ListenerId id) {
    for (auto& [type, listeners] : listeners_) {
        for (const auto& listener : listeners) {
            listener->removed |= listener->id == id;
        }
        std::erase_if(listeners, [](const auto& listener) { return listener->removed; });
    }
}

void EventEmitter::deliver(std::type_index type, const void* message) {
    // A copy, because a listener may change the list while we walk it.
    const auto listeners = listeners_[type];

    for (const auto& listener : listeners) {
        if (!listener->removed) {
            listener->call(message);
        }
    }
}

}  // namespace starsweep
