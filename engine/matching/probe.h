#pragma once

#include "engine/core/comparison.h"
#include "engine/matching/print_template.h"

#include <memory>

namespace whorl {

/// The turns that may take a query onto a known print: within `reach` of `radians`.
struct TurnLimit {
    float radians = 0;
    float reach = pi;
};

/// A query prepared once for many comparisons, which may run on several threads at a time. Both kinds of
/// score depend on the two templates alone, on any processor. Damaged templates throw Error.
class Probe {
public:
    explicit Probe(const PrintTemplate& query, TurnLimit limit = {});
    ~Probe();
    Probe(Probe&&) noexcept;
    Probe& operator=(Probe&&) noexcept;

    const PrintTemplate& query() const;

    /// A rough score, in microseconds, that only decides which prints are compared in full.
    int screen(ByteView knownScreening) const;
    Comparison compare(const PrintTemplate& known) const;

private:
    struct Prepared;
    std::unique_ptr<const Prepared> prepared_;
    TurnLimit limit_;
};

} // namespace whorl
