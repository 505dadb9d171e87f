#include "engine/compression/rate_control.h"

#include <algorithm>
#include <cmath>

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

Bytes largestThatFits(const std::function<Bytes(int setting)>& encode, int lowest, int highest, double growth,
                      std::size_t maxBytes, const Job& job) {
    Bytes best;
    bool fits = false;
    for (int setting = (lowest + highest) / 2; lowest <= highest;) {
        job.throwIfCancelled();
        Bytes file = encode(setting);
        const double room = std::log((maxBytes + 0.5) / file.size()) / std::log(growth);
        if (room > 0)
            lowest = setting + 1;
        else
            highest = setting - 1;
        if (room > 0 || !fits)
            best = std::move(file);
        fits |= room > 0;
        setting = std::max(lowest, std::min(setting + static_cast<int>(std::floor(room)), highest));
    }
    return best;
}

} // namespace whorl
