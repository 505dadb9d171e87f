#include "engine/workflows/internal/query_preparation.h"

#include "engine/formats/ansi_nist/reader.h"
#include "engine/formats/io/failure.h"
#include "engine/formats/io/file.h"
#include "engine/storage/irises/irises.h"
#include "engine/workflows/cards/cut_prints.h"
#include "engine/workflows/examination/mark_query.h"
#include "engine/workflows/indexing/indexes.h"
#include "engine/workflows/internal/pipeline.h"
#include "engine/workflows/internal/preparation.h"
#include "engine/workflows/internal/text.h"
#include "engine/workflows/irises/iris_probe.h"

#include <QFileInfo>

namespace whorl {
namespace {

/// One file or stored sample of a query.
struct QueryInput {
    struct Part {
        PreparedPrint prepared;
        RankedPrint ranked;
    };

    PrintSource source;
    std::optional<Sample> stored;
    std::shared_ptr<const Bytes> bytes;
    std::vector<Part> parts;
    QString problem;
    QStringList warnings;
};

QueryInput::Part prepareQueryIris(const PrintFile& file, const PrintFile::Part& part,
                                  const SearchOptions& options) {
    Print print;
    QueryInput::Part result{preparePart(file, part, {.role = SampleRole::Query, .print = &print}),
                            {{}, options.everyFinger ? Position::Iris : part.position}};
    result.prepared.sample.position = isIris(part.statedPosition) ? part.statedPosition : Position::Iris;
    if (result.prepared.problem.isEmpty())
        result.ranked.iris = std::make_shared<const IrisProbe>(*print.eye, options.irisMethod);
    return result;
}

QueryInput::Part prepareQueryPart(const PrintFile& file, const PrintFile::Part& part, SampleRole role,
                                  const SearchOptions& options) {
    if (isIris(part.position))
        return prepareQueryIris(file, part, options);
    Print print;
    QueryInput::Part result{preparePart(file, part, {.role = role, .print = &print}), {{}, part.position}};
    if (!result.prepared.problem.isEmpty())
        return result;
    // The fingers asked for narrow this search alone: they are no fact about the print that is kept.
    result.prepared.sample.position =
        isFingerprint(part.statedPosition) ? part.statedPosition : Position::Unknown;
    if (!part.markup.empty() && result.prepared.sample.role == SampleRole::Mark)
        result.prepared.warnings.append(
            at(file.placeOf(part),
               WorkflowText::tr(
                   "searched by the minutiae that Whorl finds in its image; to search by its markup instead, "
                   "pick record %1 (--part %1)")
                   .arg(part.markup.front() + 1)));
    const auto addProbe = [&](const PrintTemplate& printTemplate, const Print& shown, bool flipped) {
        PrintProbe& probe = result.ranked.probes.emplace_back(printTemplate, flipped);
        if (indexMethodOf(options.index.toStdString()) == IndexMethod::Hashing)
            probe.pores = poresOf(shown);
    };
    addProbe(result.prepared.printTemplate, print, false);
    if (options.mirrored) {
        const Print flipped = mirrored(print);
        addProbe(makeTemplate(flipped.features), flipped, true);
    }
    return result;
}

void prepareInput(QueryInput& input, const SearchOptions& options, const Job& job) {
    if (input.stored && input.stored->role == SampleRole::Known && input.stored->investigation != 0 &&
        !options.elimination)
        fail(WorkflowText::tr(
            "it is an elimination print, which is never searched against the subjects on file"));
    const PrintFile file(*input.bytes, input.source);
    std::vector<PrintFile::Part> parts = file.partsAtPosition();
    if (!input.stored && !options.mark)
        parts = withSlapsSplit(file, parts);
    for (PrintFile::Part& part : parts)
        if (options.everyFinger && part.position <= Position::JointOrTip)
            part.position = Position::Unknown;
    const auto unsearchable = std::erase_if(
        parts, [](const auto& part) { return !isFingerprint(part.position) && !isIris(part.position); });
    const QString notYet = WorkflowText::tr("palms and joints are not searched yet");
    if (parts.empty())
        fail(WorkflowText::tr("%1; if it may be of a finger, search it as that (--position)").arg(notYet));
    if (unsearchable > 0)
        input.warnings.append(at(input.source.path, notYet));

    const bool mark = options.mark || (input.stored && input.stored->role == SampleRole::Mark);
    if (parts.size() > 1 && (mark || std::ranges::any_of(parts, &PrintFile::Part::mark)))
        input.warnings.append(
            at(input.source.path,
               WorkflowText::tr("its %1 prints are searched together, as one person's; if they may not be, "
                                "pick each by its page or record (--part)")
                   .arg(parts.size())));
    const Sha256 hash = input.stored ? input.stored->sha256 : sha256(*input.bytes);
    input.parts.resize(parts.size());
    runTogether(parts.size(), [&](std::size_t index) {
        job.throwIfCancelled();
        input.parts[index] =
            prepareQueryPart(file, parts[index], mark ? SampleRole::Mark : SampleRole::Query, options);
        input.parts[index].prepared.sample.sha256 = hash;
    });
}

QueryInput inputOfStored(const StoredQuery& query, const Case& source, std::mutex& caseLock) {
    const std::lock_guard lock(caseLock);
    QueryInput input;
    input.stored = requireSample(source, query.sample);
    input.bytes = std::make_shared<Bytes>(readOriginal(source, input.stored->original));
    input.source = sourceOf(*input.stored);
    const bool iris = isIris(input.stored->position);
    if (iris)
        input.source.outline = givenOutline(source, query.sample);
    if (query.position != Position::Unknown && (!iris || isIris(query.position)))
        input.source.position = query.position;
    return input;
}

void addInput(PreparedQuery& query, QueryInput& input) {
    SearchOutcome& outcome = query.outcome;
    if (!input.problem.isEmpty()) {
        outcome.problems.append(input.problem);
        return;
    }
    outcome.warnings.append(input.warnings);
    query.originalBytes += input.bytes->size();
    for (auto& [prepared, ranked] : input.parts) {
        if (!prepared.problem.isEmpty()) {
            // A transaction's fingers are worth searching whatever its eyes are like.
            const bool spare =
                isIris(ranked.position) && std::ranges::any_of(input.parts, [](const QueryInput::Part& part) {
                    return !isIris(part.prepared.sample.position);
                });
            (spare ? outcome.warnings : outcome.problems).append(prepared.problem);
            outcome.needsPpi |= prepared.needsPpi;
            outcome.suggestedPpi = outcome.suggestedPpi ? outcome.suggestedPpi : prepared.suggestedPpi;
            continue;
        }
        Sample sample = prepared.sample;
        if (input.stored && input.stored->role != SampleRole::Query)
            sample = *input.stored;
        sample.generated = input.stored && input.stored->generated;
        outcome.warnings.append(prepared.warnings);
        outcome.search.prints.push_back({input.stored ? input.stored->id : 0, sample.fileName,
                                         sample.role == SampleRole::Mark ? sample.reference : QString(),
                                         ranked.position, !sample.hasImage});
        query.ranked.push_back(std::move(ranked));
        query.kept.push_back({sample, std::move(prepared.printTemplate), input.bytes, {}, prepared.iris});
    }
}

} // namespace

QueryKinds kindsOf(std::span<const Query> queries, const Case& source) {
    QueryKinds kinds;
    for (const Query& query : queries) {
        for (const StoredQuery& stored : query.stored) {
            const bool iris = isIris(requireSample(source, stored.sample).position);
            kinds = {kinds.irises || iris || isIris(stored.position), kinds.prints || !iris};
        }
        for (const PrintSource& file : query.files) {
            (isIris(file.position) ? kinds.irises : kinds.prints) = true;
            // Closing any handle on the case would drop this program's locks, and a pipe can be read but
            // once.
            const QFileInfo about(file.path);
            if (kinds.irises || file.position != Position::Unknown || about == QFileInfo(source.path()))
                continue;
            QFile head(file.path);
            kinds.irises = !about.isFile() || (head.open(QIODevice::ReadOnly) &&
                                               ansi_nist::isTransaction(asBytes(head.read(32))));
        }
    }
    return kinds;
}

PreparedQuery prepareQuery(const Query& query, const SearchOptions& options, const Case& source,
                           std::mutex& caseLock, const Job& job) {
    std::vector<QueryInput> inputs(query.files.size());
    for (std::size_t index = 0; index < query.files.size(); ++index)
        inputs[index].source = query.files[index];
    std::vector<StoredQuery> examined;
    for (const StoredQuery& stored : query.stored)
        if (isExaminedMark(stored, source, caseLock))
            examined.push_back(stored);
        else
            inputs.push_back(inputOfStored(stored, source, caseLock));

    runTogether(inputs.size(), [&](std::size_t index) {
        QueryInput& input = inputs[index];
        try {
            if (!input.bytes)
                input.bytes = std::make_shared<Bytes>(readPrintFile(input.source.path, source.path()));
            naming(input.source.path, [&] { prepareInput(input, options, job); });
        } catch (const Error& error) {
            input.problem = messageOf(error);
        }
    });

    PreparedQuery prepared;
    for (QueryInput& input : inputs)
        addInput(prepared, input);
    for (const StoredQuery& mark : examined)
        addExaminedMark(prepared, mark, options, source, caseLock, job);
    return prepared;
}

} // namespace whorl
