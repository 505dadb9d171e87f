#include "engine/compression/rate_control.h"

namespace whorl {

Bytes largestThatFits(const std::function<Bytes(int setting)>& encode, int lowest, int highest,
                      std::size_t maxBytes, const Job& job) {
    Bytes best = encode(lowest);
    if (best.size() > maxBytes)
        return best;
    while (lowest < highest) {
        job.throwIfCancelled();
        const int middle = highest - (highest - lowest) / 2;
        if (Bytes file = encode(middle); file.size() <= maxBytes) {
            best = std::move(file);
            lowest = middle;
        } else {
            highest = middle - 1;
        }
    }
    return best;
}

} // namespace whorl
