// Carries messages from whoever publishes them to whoever listens, so neither knows the other.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <typeindex>
#include <unordered_map>
#include <utility>
#include <vector>

namespace starsweep {

enum class ListenerId : std::uint64_t {};

/// A message is any plain struct. Listeners hear it in the order in which they subscribed.
/// From inside a listener:
///  - a listener that is added hears later messages, but not this one;
///  - a listener that is removed hears nothing more, not even this one;
///  - a message that is emitted reaches all its listeners before this one goes on.
class EventEmitter {
public:
    template <class Message>
    ListenerId on(std::function<void(const Message&)> listener) {
        return add(typeid(Message), [listener = std::move(listener)](const void* message) {
            listener(*static_cast<const Message*>(message));
        });
    }

    /// Removes a listener. Removing it twice is harmless.
    void off(ListenerId id);

    template <class Message>
    void emit(const Message& message) {
        if (spy_) {
            spy_(typeid(Message), &message);
        }
        deliver(typeid(Message), &message);
    }

    /// For tools: sees every message, of whatever type, just before its listeners do.
    using Spy = std::function<void(const std::type_info& type, const void* message)>;
    void set_spy(Spy spy) { spy_ = std::move(spy); }

private:
    struct Listener {
        ListenerId id{};
        std::function<void(const void*)> call;
        bool removed = false;
    };

    ListenerId add(std::type_index type, std::function<void(const void*)> call);
    void deliver(std::type_index type, const void* message);

    std::unordered_map<std::type_index, std::vector<std::shared_ptr<Listener>>> listeners_;
    std::uint64_t subscribed_ = 0;
    Spy spy_;
};

}  // namespace starsweep
