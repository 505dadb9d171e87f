#include "engine/storage/examination/reading.h"

#include "engine/storage/cards/ownership.h"
#include "engine/storage/database.h"
#include "engine/storage/examination/documents.h"
#include "engine/storage/examination/record.h"

namespace whorl {
namespace {

Finding* findFinding(Mark& mark, RecordId id) {
    for (Conclusion& conclusion : mark.conclusions) {
        if (conclusion.id == id)
            return &conclusion;
        for (Finding& verification : conclusion.verifications)
            if (verification.id == id)
                return &verification;
    }
    return nullptr;
}

Standing standingOf(const Case& source, const Finding& finding) {
    Standing standing = Standing::Sound;
    for (const SampleId id : finding.print != 0 ? std::vector{finding.print} : finding.seen) {
        const auto print = findSample(source, id);
        if (!print)
            return Standing::PrintRemoved;
        if (print->subject != finding.subject || (id == finding.print && print->position != finding.position))
            standing = Standing::PrintMoved;
    }
    return standing;
}

void addFinding(const Case& source, Mark& mark, const ExaminationRecord& record) {
    Finding finding = findingFrom(record.document);
    finding.id = record.id;
    finding.mark = record.mark;
    finding.signature = record.signature;
    finding.standing = standingOf(source, finding);
    if (const auto subject = findSubject(source, finding.subject))
        finding.subjectReference = subject->reference;
    else if (finding.standing != Standing::PrintMoved)
        finding.standing = Standing::PersonRemoved;

    const RecordId verifies = record.document["verifies"].toInteger();
    for (Conclusion& earlier : mark.conclusions) {
        if (earlier.id == verifies) {
            earlier.verifications.push_back(finding);
            earlier.awaits = VerificationKind::None;
        } else if (verifies == 0 && earlier.subject == finding.subject &&
                   sameExaminer(earlier.signature.examiner, finding.signature.examiner)) {
            earlier.superseded = true;
            earlier.awaits = VerificationKind::None;
        }
    }
    if (verifies == 0)
        mark.conclusions.push_back({std::move(finding)});
}

void addRecord(const Case& source, Mark& mark, const ExaminationRecord& record) {
    const QJsonObject& document = record.document;
    const RecordId of = document["finding"].toInteger();
    if (record.kind == record_kind::mark) {
        mark.exhibit = document["exhibit"].toInteger();
        mark.particulars = particularsFrom(document);
    } else if (record.kind == record_kind::analysis) {
        Analysis& analysis = mark.analyses.emplace_back(analysisFrom(document));
        analysis.id = record.id;
        analysis.signature = record.signature;
    } else if (record.kind == record_kind::search) {
        for (MarkSearch& search : mark.searches)
            if (search.search == document["search"].toInteger())
                search = {search.search, enumFrom(document["features"], FeatureSource::Both),
                          document["maxTurn"].toInt(), analysisFrom(document["analysis"].toObject())};
    } else if (record.kind == record_kind::comparison) {
        mark.comparisons.push_back({record.id, record.mark, record.print, pairsFrom(document["pairs"]),
                                    document["passedOver"].toBool(), record.signature});
    } else if (record.kind == record_kind::finding) {
        addFinding(source, mark, record);
    } else if (record.kind == record_kind::request) {
        for (Conclusion& conclusion : mark.conclusions)
            if (conclusion.id == of)
                conclusion.awaits = enumFrom(document["kind"], VerificationKind::Blind);
    } else if (Finding* finding = findFinding(mark, of)) {
        if (record.kind == record_kind::reason)
            finding->reason = document["reason"].toString();
        else
            finding->pairs = pairsFrom(document["pairs"]);
    }
}

std::vector<NamedPerson> namedPeople(const Case& source, InvestigationId investigation) {
    std::map<SubjectId, PersonRole> roles;
    for (const SubjectId subject :
         source.database().integers("SELECT id FROM subjects WHERE elimination_in = ?", investigation))
        roles[subject] = PersonRole::LawfulAccess;
    const std::map<SubjectId, SubjectId> survivors = allMerges(source);
    for (const ExaminationRecord& record : recordsOfKind(source, investigation, record_kind::person))
        roles[survivors.contains(record.subject) ? survivors.at(record.subject) : record.subject] =
            enumFrom(record.document["role"], PersonRole::LawfulAccess);

    std::vector<NamedPerson> people;
    for (const auto& [id, role] : roles)
        if (const auto subject = findSubject(source, id))
            people.push_back({*subject, role, frictionRidgesOf(source, id)});
    std::ranges::sort(people, {}, [](const NamedPerson& person) {
        return std::tie(person.role, person.subject.reference);
    });
    return people;
}

} // namespace

Analysis blankAnalysis(const Sample& mark) {
    return {.mark = mark.id,
            .content = {.scale = {.ppi = mark.hasImage ? mark.ppi : workingPpi}, .position = mark.position}};
}

Mark loadMark(const Case& source, SampleId id) {
    const Snapshot snapshot(source);
    Mark mark{.sample = requireSample(source, id)};
    if (mark.sample.role != SampleRole::Mark)
        source.database().fail(StorageText::tr("sample %1 is not a mark").arg(id));
    const Analysis blank = blankAnalysis(mark.sample);
    for (const SearchId search : source.database().integers(
             "SELECT DISTINCT search FROM search_prints WHERE sample = ? ORDER BY search", id))
        mark.searches.push_back({.search = search, .analysis = blank});
    for (const ExaminationRecord& record : recordsOfMark(source, id))
        addRecord(source, mark, record);
    if (mark.analyses.empty())
        mark.analyses.push_back(blank);
    return mark;
}

std::vector<Exhibit> listExhibits(const Case& source, InvestigationId investigation) {
    std::vector<Exhibit> exhibits;
    for (const ExaminationRecord& record : recordsOfKind(source, investigation, record_kind::exhibit))
        exhibits.push_back({record.id, particularsFrom(record.document)});
    return exhibits;
}

InvestigationFile loadInvestigation(const Case& source, InvestigationId id) {
    const Snapshot snapshot(source);
    Database& database = source.database();
    Statement row = database.query("SELECT reference FROM investigations WHERE id = ?", id);
    if (!row.next())
        database.fail(StorageText::tr("there is no investigation %1").arg(id));
    InvestigationFile file{.investigation = {id, row.text(0)}, .people = namedPeople(source, id)};
    for (const ExaminationRecord& record : recordsOfKind(source, id, record_kind::investigation))
        file.particulars = particularsFrom(record.document);
    file.exhibits = listExhibits(source, id);
    // Sorted here, or SQLite would walk every sample in the case.
    std::vector<SampleId> marks = database.integers(
        "SELECT id FROM samples INDEXED BY samples_by_mark WHERE mark IS NOT NULL AND investigation = ?", id);
    std::ranges::sort(marks);
    for (const SampleId mark : marks)
        file.marks.push_back(loadMark(source, mark));
    return file;
}

Mark withheldFrom(const QString& examiner, Mark mark) {
    const auto own = [&](const auto& record) { return sameExaminer(record.signature.examiner, examiner); };
    Mark blind{.sample = mark.sample, .exhibit = mark.exhibit, .withheld = true};
    blind.particulars = {.reference = mark.particulars.reference, .source = mark.particulars.source};
    for (const Conclusion& conclusion : mark.conclusions)
        if (conclusion.awaits == VerificationKind::Blind && !own(conclusion))
            blind.conclusions.push_back({{.id = conclusion.id,
                                          .mark = conclusion.mark,
                                          .subject = conclusion.subject,
                                          .subjectReference = conclusion.subjectReference},
                                         VerificationKind::Blind});
    if (blind.conclusions.empty())
        return mark;

    const AnalysisContent& first = mark.analysis().content;
    blind.analyses.push_back({.mark = mark.sample.id, .content = {.scale = first.scale, .crop = first.crop}});
    std::ranges::copy_if(mark.analyses, std::back_inserter(blind.analyses),
                         [&](const Analysis& analysis) { return analysis.verifying && own(analysis); });
    std::ranges::copy_if(mark.comparisons, std::back_inserter(blind.comparisons), own);
    return blind;
}

std::vector<Sample> frictionRidgesOf(const Case& source, SubjectId subject) {
    std::vector<Sample> prints = samplesOfSubject(source, subject);
    std::erase_if(prints, [](const Sample& print) { return isIris(print.position); });
    return prints;
}

} // namespace whorl
