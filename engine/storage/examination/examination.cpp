#include "engine/storage/examination/examination.h"

namespace whorl {

bool sameExaminer(const QString& one, const QString& other) {
    const auto plain = [](const QString& name) {
        return name.normalized(QString::NormalizationForm_KC).simplified().remove(u' ').toCaseFolded();
    };
    return plain(one) == plain(other);
}

bool Conclusion::agreesWith(const Finding& verification) const {
    return decision == verification.decision &&
           (decision > Decision::SupportSame || position == verification.position ||
            mayShowSameFinger(position, verification.position));
}

const Analysis& Mark::analysis() const {
    const auto latest = std::ranges::find(analyses.rbegin(), analyses.rend(), false, &Analysis::verifying);
    return latest != analyses.rend() ? *latest : analyses.back();
}

bool Mark::identified() const {
    return std::ranges::any_of(conclusions, [](const Conclusion& conclusion) {
        return conclusion.decision == Decision::Identification && !conclusion.superseded;
    });
}

} // namespace whorl
