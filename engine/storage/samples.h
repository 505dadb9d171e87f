#pragma once

#include "engine/core/cutout.h"
#include "engine/core/features.h"
#include "engine/core/position.h"
#include "engine/storage/originals.h"

#include <QDateTime>
#include <QJsonObject>
#include <QSize>

#include <functional>

namespace whorl {

/// Cases store these numbers.
enum class SampleRole : std::uint8_t {
    /// A subject's enrolled print.
    Known = 0,
    /// A crime-scene mark of an investigation.
    Mark = 1,
    /// An ordinary print that was searched, kept so that the search can be shown again.
    Query = 2,
};

/// A ten-print card. Its page is the original of each print that was cut from it.
struct Card {
    std::int64_t id = 0;
    /// Of the file that the page came in, and its place there, from 0.
    Sha256 fileSha256{};
    int page = 0;
    /// When the prints were taken; invalid if nobody said.
    QDate taken = {};
};

/// One print, palm or iris, as a place in an original file. workflows/stored_print.h opens it.
struct Sample {
    SampleId id = 0;
    SampleRole role = SampleRole::Known;
    /// Of a known print; else 0.
    SubjectId subject = 0;
    /// Of a mark, a query or an elimination-only subject's print; else 0.
    InvestigationId investigation = 0;
    /// The subject's ID for a known print, the mark's own ("M12") for a mark.
    QString reference = {};
    Position position = Position::Unknown;

    OriginalId original = 0;
    Sha256 sha256{};
    /// Without its folder.
    QString fileName = {};
    /// Within the original, from 0: the page, the finger view, or the ANSI/NIST record (Type-1 being 0).
    int part = 0;
    /// The original is headerless grey pixels of `size`.
    bool rawGrey = false;
    /// False for minutiae without an image.
    bool hasImage = true;
    QSize size = {};
    /// 0 for an iris, and for minutiae that go by their record's own resolution.
    double ppi = 0;

    /// From its template; nothing and 0 for what is not searched.
    std::optional<int> quality = {};
    int templateVersion = 0;
    int minutiaCount = 0;
    PatternClass pattern = PatternClass::Unknown;

    bool generated = false;
    QDateTime added = {};

    /// Set if the print is only a piece of that part; `size` is then the piece's.
    std::optional<Cutout> cut = {};
    std::optional<Card> card = {};
    /// The card's block, or the plain impression of several fingers, that it was cut from.
    Position block = Position::Unknown;
    /// For one finger of such an impression, that impression's sample; else 0. The finger is moved and
    /// removed with it, and is not listed, counted or exported on its own.
    SampleId slap = 0;
};

std::optional<Sample> findSample(const Case& source, SampleId id);
/// Throws if it has been removed.
Sample requireSample(const Case& source, SampleId id);
/// Throws if the case has no such mark.
Sample requireMark(const Case& source, const QString& reference);
/// By position, then in the order of enrolment.
std::vector<Sample> samplesOfSubject(const Case& source, SubjectId subject);
std::vector<Sample> samplesOfOriginal(const Case& source, OriginalId original);
/// The fingers that were split from it.
std::vector<Sample> fingersOfSlap(const Case& source, SampleId slap);
/// In the order in which they were added. `visit` must not change the case.
void forEachSample(const Case& source, SampleRole role, const std::function<void(const Sample&)>& visit);
std::vector<Sample> listSamples(const Case& source, SampleRole role);
/// Those whose template is of another version than this.
std::vector<SampleId> outdatedSamples(const Case& source, int templateVersion);
std::int64_t countSamples(const Case& source, SampleRole role);

/// Fills in the sample's id, time and, for a mark, reference; adds the audit entry.
void addSample(Transaction& transaction, Sample& sample);

/// The same for many generated samples, under one audit entry.
void addGeneratedSamples(Transaction& transaction, std::span<Sample> samples);

/// What a sample's audit entry vouches for. Checks compare it with stored entries, so its form never changes.
QJsonObject sealOf(const Sample& sample);

} // namespace whorl
