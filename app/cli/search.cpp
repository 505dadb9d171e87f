#include "app/cli/framework/command.h"
#include "app/cli/irises/iris_options.h"
#include "app/cli/shared/print_options.h"
#include "app/cli/shared/search_output.h"
#include "engine/storage/examination/examination.h"
#include "engine/workflows/file_lists.h"

namespace whorl::cli {

class SearchCommand : public Command {
    Q_DECLARE_TR_FUNCTIONS(SearchCommand)

    void declare(Options& options) override {
        options.describe(tr("Rank a case's subjects for each query, and save the search"),
                         QStringLiteral("search lab.whorl lift.png --mark --ppi 1000"));
        options.casePath(path_);
        const Option files = options.texts("FILE", files_, tr("Each is one query"));
        const Option manifest =
            options.text("--manifest", manifest_, tr("Files with their position, ppi and query"))
                .valueName("CSV")
                .excludes(files);
        const Option stored =
            options.texts("--stored", stored_, tr("Marks (M1) or samples (12) that the case holds"))
                .valueName("ID");
        options
            .choice<FeatureSource>("--features", features_, {"automatic", "examiner", "both"},
                                   tr("Whose minutiae a stored mark is searched by (both)"))
            .valueName("NAME")
            .needs(stored);
        options
            .integer("--max-turn", maxTurn_, 1, 180,
                     tr("Degrees that a stored mark may be from upright (180)"))
            .needs(stored);
        options.integer("--top", search_.top, 1, 100'000'000, tr("How many candidates to list (20)"));
        declarePrintOptions(options, defaults_, tr("Which fingers or eyes to search; unknown is all fingers"),
                            &search_.everyFinger);
        declarePart(options, "--part", defaults_, tr("Only this page or record of each file"));
        options.flag("--mark", search_.mark, tr("The prints are crime-scene marks"));
        options.flag("--mirrored", search_.mirrored, tr("Search each print flipped left to right as well"));
        options
            .text("--index", search_.index,
                  tr("What picks the prints to compare (auto); none compares them all"))
            .oneOf({QStringLiteral("auto"), QStringLiteral("none"), QStringLiteral("reference-codes"),
                    QStringLiteral("lsh")})
            .valueName("NAME");
        options
            .number("--penetration", search_.penetration, 0, 1,
                    tr("The most of the gallery that the index may pass on"))
            .valueName("SHARE");
        declareIrisSearch(options, search_);
        declareCircles(options, "--circles", defaults_.outline).needs(files);
        options
            .flag("--together", together_, tr("Each FILE and stored sample is the same person's: one query"))
            .excludes(manifest);
        options.investigation(search_.investigation);
        options.flag("--elimination", search_.elimination,
                     tr("Search the investigation's elimination-only subjects instead of those on file"));
    }

    void run(Console& console) override {
        if (files_.isEmpty() && manifest_.isEmpty() && stored_.isEmpty())
            throw UsageError(tr("give files to search, a --manifest, or a --stored mark"));
        if (files_.isEmpty() && manifest_.isEmpty() && (defaults_.ppi || defaults_.part || defaults_.rawSize))
            throw UsageError(
                tr("a --stored print keeps its --ppi, --part and --raw; to change them, search its file"));
        if (search_.penetration && (search_.index == u"none" || search_.elimination))
            throw UsageError(tr("--penetration needs an index, and --index none and --elimination use none"));
        checkCircles(defaults_, files_.size());
        Case target(path_);
        const std::vector<Query> queries = gatherQueries(target);
        const LabPractice practice = labPractice(target);
        Searcher().search(target, queries, search_, console.job(), [&](const SearchOutcome& outcome) {
            console.warn(outcome.warnings);
            console.fail(outcome.problems);
            if (console.json()) {
                console.print(outcomeToJson(queries[outcome.query], outcome));
                return;
            }
            if (outcome.query > 0)
                console.print(QString());
            if (outcome.search.prints.empty())
                console.print(tr("Not searched: %1").arg(queries[outcome.query].label));
            else
                printSearch(console, outcome.search, practice);
        });
    }

    std::vector<Query> gatherQueries(const Case& source) const {
        std::vector<ManifestRow> rows;
        if (!manifest_.isEmpty())
            rows = readManifest(manifest_, ManifestUse::Search);
        for (const QString& file : files_)
            rows.push_back({file, {}, {}, {}, {}});
        std::vector<Query> queries = queriesOf(rows, defaults_);
        for (Query& query : queries)
            if (query.label.isEmpty())
                query.label = query.files.front().path;
        for (const QString& id : stored_) {
            const Sample sample =
                id.toLongLong() > 0 ? requireSample(source, id.toLongLong()) : requireMark(source, id);
            const StoredQuery query{sample.id, defaults_.position, features_, maxTurn_};
            queries.push_back({.stored = {query}, .label = id});
        }
        return together_ ? std::vector{asOneQuery(queries)} : queries;
    }

    static Query asOneQuery(const std::vector<Query>& queries) {
        Query whole;
        QStringList labels;
        for (const Query& query : queries) {
            std::ranges::copy(query.files, std::back_inserter(whole.files));
            std::ranges::copy(query.stored, std::back_inserter(whole.stored));
            labels << query.label;
        }
        whole.label = labels.join(u", ");
        return whole;
    }

    static QJsonObject outcomeToJson(const Query& query, const SearchOutcome& outcome) {
        QJsonObject line = searchToJson(outcome.search);
        line.insert("query", query.label);
        if (!outcome.problems.isEmpty())
            line.insert(outcome.search.prints.empty() ? "error" : "left_out", outcome.problems.join(u"; "));
        return line;
    }

    QString path_;
    QStringList files_;
    QString manifest_;
    QStringList stored_;
    std::optional<FeatureSource> features_;
    int maxTurn_ = 180;
    PrintSource defaults_;
    SearchOptions search_;
    bool together_ = false;
};

WHORL_COMMAND("search", SearchCommand)

} // namespace whorl::cli
