#include "engine/storage/integrity.h"

#include "engine/core/job.h"
#include "engine/formats/io/file.h"
#include "engine/storage/audit.h"
#include "engine/storage/cards/ownership.h"
#include "engine/storage/database.h"
#include "engine/storage/evidence/vouched_rows.h"
#include "engine/storage/examination/record_seals.h"
#include "engine/storage/inbox/hits.h"
#include "engine/storage/irises/irises.h"
#include "engine/storage/searches.h"
#include "engine/storage/studies/studies.h"
#include "engine/storage/subjects.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <set>

namespace whorl {
namespace {

/// What the case should hold, going by its audit entries alone.
class AuditReplay {
public:
    AuditReplay(const Case& source, QStringList& faults) : source_(source), faults_(faults) {}

    void apply(const AuditEntry& entry) {
        using namespace audit_action;
        const AuditEvent& event = entry.event;
        records_.apply(event);
        if (event.action == study)
            studies_[event.facts["study"].toInteger()] = event.facts["digest"].toString();
        if (entry.erased)
            erased_.push_back({entry.number, event.subject, event.sample,
                               event.action == changeDetails || event.action == changeMissingFingers});
        if (event.action == enrol || event.action == addMark || event.action == addQuery) {
            samples_[event.sample] = hashOfSeal(event.personal);
        } else if (event.action == generate) {
            generated_[event.facts["last"].toInteger()] = event.facts["first"].toInteger();
        } else if (event.action == changeDetails || event.action == changeMissingFingers) {
            (event.action == changeDetails ? details_ : missing_)[event.subject] =
                event.personal["values"].toObject();
        } else if (event.action == removeSample) {
            samples_.erase(event.sample);
            removedSamples_.insert(event.sample);
            lastRemoval_[event.subject] = entry.number;
        } else if (event.action == moveSample) {
            samples_[event.sample] = hashOfSeal(event.personal);
            lastRemoval_[event.facts["from"].toInteger()] = entry.number;
        } else if (event.action == mergeSubjects) {
            for (auto& [merged, survivor] : merges_)
                survivor = survivor == event.facts["from"].toInteger() ? event.subject : survivor;
            merges_[event.facts["from"].toInteger()] = event.subject;
        } else if (event.action == removeSubject) {
            merges_.erase(event.subject);
            removedSubjects_.insert(event.subject);
            for (const auto& number : event.facts["erased"].toArray())
                std::erase_if(erased_,
                              [&](const Erased& earlier) { return earlier.number == number.toInteger(); });
        } else if (event.action == search) {
            ++searches_;
            if (searchDigest(source_, event.search) != event.facts["digest"].toString())
                faults_ << StorageText::tr("saved search %1 has been altered or removed").arg(event.search);
        }
    }

    void compareWithCase() {
        for (const Erased& entry : erased_)
            if (!removedSubjects_.contains(entry.subject) && !removedSamples_.contains(entry.sample) &&
                (!entry.ofDetails || lastRemoval_[entry.subject] < entry.number))
                faults_ << StorageText::tr("audit entry %1 has lost its details without a removal")
                               .arg(entry.number);
        if (source_.database().integer("SELECT count(*) FROM searches") > searches_)
            faults_ << StorageText::tr("there is a saved search without an audit entry");
        compareSamples();
        if (merges_ != allMerges(source_))
            faults_ << StorageText::tr("the merged subjects are not as the audit trail has them");
        faults_ << records_.faults(source_);
        faults_ << checkStudies(source_, studies_);
        for (const Subject& subject : listSubjects(source_))
            if (sealOf(subjectDetails(source_, subject.id)) != details_[subject.id] ||
                sealOf(missingFingers(source_, subject.id)) != missing_[subject.id])
                faults_ << StorageText::tr("the details of subject \"%1\" have been altered")
                               .arg(subject.reference);
    }

private:
    struct Erased {
        std::int64_t number;
        SubjectId subject;
        SampleId sample;
        /// These go when a sample is removed whose file brought some of them.
        bool ofDetails;
    };

    static Sha256 hashOfSeal(const QJsonObject& seal) {
        return sha256(asBytes(QJsonDocument(seal).toJson(QJsonDocument::Compact)));
    }

    bool wasGenerated(SampleId id) const {
        const auto range = generated_.lower_bound(id);
        return range != generated_.end() && range->second <= id;
    }

    void compareSamples() {
        std::int64_t generatedLeft = 0;
        for (const auto& [last, first] : generated_)
            generatedLeft += last - first + 1;
        generatedLeft -=
            std::ranges::count_if(removedSamples_, [&](SampleId id) { return wasGenerated(id); });
        for (const SampleRole role : {SampleRole::Known, SampleRole::Mark, SampleRole::Query})
            forEachSample(source_, role, [&](const Sample& sample) {
                if (sample.generated && wasGenerated(sample.id)) {
                    --generatedLeft;
                    samples_.erase(sample.id); // if it was moved
                    return;
                }
                const auto sealed = samples_.extract(sample.id);
                if (!sealed || sealed.mapped() != hashOfSeal(sealOf(sample)))
                    faults_ << StorageText::tr("sample %1 (%2) is not as the audit trail has it")
                                   .arg(QString::number(sample.id), sample.fileName);
            });
        for (const auto& [id, seal] : samples_)
            faults_ << StorageText::tr("sample %1 has gone without an audit entry").arg(id);
        if (generatedLeft != 0)
            faults_ << StorageText::tr("generated samples have gone without an audit entry");
    }

    const Case& source_;
    QStringList& faults_;
    std::map<SampleId, Sha256> samples_;
    /// From the last id of each run to its first.
    std::map<SampleId, SampleId> generated_;
    std::map<SubjectId, QJsonObject> details_;
    std::map<SubjectId, QJsonObject> missing_;
    std::set<SampleId> removedSamples_;
    std::set<SubjectId> removedSubjects_;
    /// The entry that last removed one of the subject's samples.
    std::map<SubjectId, std::int64_t> lastRemoval_;
    std::map<SubjectId, SubjectId> merges_;
    std::vector<Erased> erased_;
    RecordSeals records_;
    std::map<StudyId, QString> studies_;
    std::int64_t searches_ = 0;
};

} // namespace

QStringList checkStructure(const Case& source) {
    QStringList faults;
    for (Statement row = source.database().query("PRAGMA integrity_check(20)"); row.next();)
        if (row.text(0) != u"ok")
            faults << StorageText::tr("the file's structure is damaged: %1").arg(row.text(0).simplified());
    Statement row =
        source.database().query("SELECT DISTINCT \"table\", parent FROM pragma_foreign_key_check");
    while (row.next())
        faults << StorageText::tr("table %1 refers to rows that are missing from %2")
                      .arg(row.text(0), row.text(1));
    return faults;
}

QStringList checkAudit(const Case& source, const Job& job) {
    const Snapshot snapshot(source);
    QStringList faults;
    AuditReplay replay(source, faults);
    std::int64_t expected = 1;
    walkAudit(source, [&](const AuditEntry& entry, bool intact) {
        job.throwIfCancelled();
        if (entry.number != expected)
            faults << StorageText::tr("audit entry %1 is missing").arg(expected);
        else if (!intact)
            faults << StorageText::tr("audit entry %1 has been altered or moved").arg(entry.number);
        expected = entry.number + 1;
        replay.apply(entry);
    });
    const auto issued = source.database().integer("SELECT seq FROM sqlite_sequence WHERE name = 'audit'");
    if (issued != expected - 1)
        faults << StorageText::tr("audit entries after %1 are missing").arg(expected - 1);
    replay.compareWithCase();
    return faults + checkHits(source) + checkSettings(source) + checkInvestigations(source) +
           checkPairsAreKept(source) + checkGivenOutlines(source);
}

} // namespace whorl
