#pragma once

#include "engine/core/iris_comparison.h"
#include "engine/storage/samples.h"

namespace whorl {

/// What a case keeps of an iris beside its sample.
struct IrisRecord {
    int version = 0;
    /// Empty if no iris was found in the image, which is then not searched and has no quality.
    Bytes bytes = {};
    int quality = 0;
    std::optional<IrisColour> colour = {};
    /// The outline that a user placed. Unlike the rest it is not derived, and so outlasts the version.
    std::optional<GivenOutline> given = {};
};

/// Stores or replaces it. A change of the given outline gets an audit entry.
void storeIris(Transaction& transaction, const Sample& sample, const IrisRecord& record);

std::optional<GivenOutline> givenOutline(const Case& source, SampleId sample);

/// The irises that have no template of this version.
std::vector<SampleId> outdatedIrises(const Case& source, int version);

/// Every iris template, and whether it still has its hash.
void walkIrisTemplates(const Case& source, const std::function<void(SampleId sample, bool whole)>& visit);

/// Each given outline is the one that its last audit entry names. Returns a sentence for every fault.
QStringList checkGivenOutlines(const Case& source);

/// A known iris, as a search needs it.
struct KnownIris {
    SampleId sample = 0;
    SubjectId subject = 0;
    Position position = Position::Iris;
    /// 0 for a subject on file.
    InvestigationId eliminationIn = 0;
    std::optional<IrisColour> colour = {};
};

/// In the order of enrolment. `bytes` is nothing where there is no template of this version.
void forEachKnownIris(const Case& source, int version,
                      const std::function<void(KnownIris, std::optional<ByteView> bytes)>& visit);

/// Of the irises on file that have one.
std::vector<IrisColour> irisColoursOnFile(const Case& source);

} // namespace whorl
