#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace whorl {

enum class Travel : std::uint8_t { Undo, Redo };

/// The states that something has been in, before and after the present one.
template <class State>
class UndoHistory {
public:
    /// Call with the present state, before changing it.
    void remember(State present) {
        past_.push_back(std::move(present));
        future_.clear();
    }

    /// How many changes could be undone.
    std::size_t depth() const { return past_.size(); }

    bool canTravel(Travel way) const { return !(way == Travel::Undo ? past_ : future_).empty(); }

    /// The state to go to; `present` if there is none.
    State travel(Travel way, State present) {
        if (!canTravel(way))
            return present;
        std::vector<State>& ahead = way == Travel::Undo ? past_ : future_;
        (way == Travel::Undo ? future_ : past_).push_back(std::move(present));
        State next = std::move(ahead.back());
        ahead.pop_back();
        return next;
    }

private:
    std::vector<State> past_;
    std::vector<State> future_;
};

} // namespace whorl
