#pragma once

#include "engine/plots/figures.h"

#include <array>
#include <mutex>
#include <span>

// Precision, recall, F-measure and accuracy when an index passes on only a subset of the gallery.
namespace whorl {

inline constexpr std::array subsetShares{0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1.0};

/// At least one, of a gallery that has any.
std::size_t subsetSize(double share, std::size_t gallery);

/// One method's searches. Any number of threads may add to it.
class SubsetCurve {
public:
    struct Outcome {
        /// The mate's score and the best of anyone else's, within the subset; negative for none.
        double mate = -1;
        double rival = -1;

        void note(bool isMate, double score) {
            double& best = isMate ? mate : rival;
            best = std::max(best, score);
        }
    };
    using Outcomes = std::array<Outcome, subsetShares.size()>;

    explicit SubsetCurve(QString name) : name_(std::move(name)) {}

    /// `comparisons` is how many the whole gallery would take.
    void add(bool hasMate, std::size_t comparisons, const Outcomes& outcomes);

    const QString& name() const { return name_; }
    /// Precision, recall, F-measure and accuracy; NaN where there is nothing to divide by.
    std::array<double, 4> measuresAt(std::size_t subset) const;

private:
    struct Tally {
        int answers = 0;
        int rightAnswers = 0;
        int rightFirst = 0;
    };

    QString name_;
    std::mutex adding_;
    int mated_ = 0;
    std::array<Tally, subsetShares.size()> tallies_;
};

/// Four plots and a table, whose keys start with `key`. `how` says what chose the subsets.
void addSubsetFigures(const QString& key, const QString& title, const QString& how,
                      std::span<const SubsetCurve* const> curves, Figures& figures);

} // namespace whorl
