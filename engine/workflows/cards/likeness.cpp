#include "engine/workflows/cards/likeness.h"

#include "engine/cards/sequence.h"
#include "engine/matching/probe.h"
#include "engine/storage/audit.h"
#include "engine/workflows/internal/text.h"
#include "engine/workflows/stored_print.h"

#include <bit>

namespace whorl {
namespace {

/// Minutiae alone say too little of their quality to prove a difference.
bool showsOneKnownFinger(const Sample& sample) {
    const unsigned fingers = isFingerprint(sample.position) ? possibleFingers(sample.position) : 0;
    return std::has_single_bit(fingers) && fingers > 1 && sample.quality && sample.hasImage;
}

PrintTemplate templateOfStored(const Case& source, const Sample& sample) {
    return makeTemplate(loadFeatures(source, sample));
}

} // namespace

Likeness likenessTo(const Case& source, SubjectId subject, std::span<const PreparedPrint* const> prints) {
    constexpr int mostCompared = 8, fairQuality = 35, fairFingersForProof = 3;
    std::vector<const PreparedPrint*> single;
    for (const PreparedPrint* print : prints) {
        single.push_back(print);
        for (const PreparedPrint& finger : print->fingers)
            single.push_back(&finger);
    }
    std::erase_if(single, [](const PreparedPrint* print) { return !showsOneKnownFinger(print->sample); });
    if (single.empty())
        return Likeness::Unknown;
    std::vector<Sample> known = samplesOfSubject(source, subject);
    std::erase_if(known, [](const Sample& sample) { return !showsOneKnownFinger(sample); });
    std::ranges::stable_sort(known, std::greater(), &Sample::quality);

    // The more prints are tried, the higher the best of them scores by chance.
    const double alike = alikeScore + 10 * std::log10(static_cast<double>(single.size()));
    std::map<unsigned, int> unlikeFingers;
    for (const PreparedPrint* print : single) {
        const Probe probe(print->printTemplate);
        double best = 0;
        int compared = 0, quality = 0;
        for (const Sample& sample : known)
            if (mayShowSameFinger(sample.position, print->sample.position) && compared++ < mostCompared) {
                best = std::max(best, probe.compare(templateOfStored(source, sample)).score);
                if (best >= alike)
                    return Likeness::Same;
                quality = std::max(quality, std::min(*sample.quality, *print->sample.quality));
            }
        if (best < unlikeScore && quality >= clearQuality)
            unlikeFingers[possibleFingers(print->sample.position)] = fairFingersForProof;
        else if (best < unlikeScore && quality >= fairQuality)
            unlikeFingers.emplace(possibleFingers(print->sample.position), 1);
    }
    int proof = 0;
    for (const auto& [finger, weight] : unlikeFingers)
        proof += weight;
    return proof >= fairFingersForProof ? Likeness::Different : Likeness::Unknown;
}

Likeness likenessTo(const Case& source, SubjectId subject, std::span<const Sample> samples) {
    PreparedPrint all;
    for (const Sample& sample : samples)
        if (showsOneKnownFinger(sample))
            all.fingers.push_back({sample, templateOfStored(source, sample)});
    return likenessTo(source, subject, std::array{&std::as_const(all)});
}

QString mismatchWith(const QString& subject) {
    return WorkflowText::tr(
               "subject \"%1\" has prints of the same finger that are clearly different; check the ID "
               "and the position")
        .arg(subject);
}

void auditOverrule(Transaction& transaction, const Subject& subject, const QStringList& findings) {
    appendAudit(transaction, {.action = audit_action::overrule,
                              .subject = subject.id,
                              .facts = {{"findings", findings.join(u", ")}},
                              .personal = {{"subject", subject.reference}}});
}

} // namespace whorl
