#include "app/cli/framework/command.h"
#include "engine/workflows/indexing/indexes.h"

namespace whorl::cli {

class IndexCommand : public Command {
    Q_DECLARE_TR_FUNCTIONS(IndexCommand)

    void declare(Options& options) override {
        options.describe(tr("Build an index with settings of your own, or list those that a case has"),
                         QStringLiteral("index lab.whorl --method reference-codes --references 100"));
        options.casePath(path_);
        const Option method = options.text("--method", method_, tr("The index to build"))
                                  .oneOf({u"auto"_qs, u"reference-codes"_qs, u"lsh"_qs})
                                  .valueName("NAME");
        options.flag("--remove", remove_, tr("Remove it instead")).needs(method);
        for (Option option :
             {options.integer("--references", settings_.references, 1, IndexSettings::mostReferences,
                              tr("Reference codes: how many, n (%1)").arg(settings_.references)),
              options.integer("--base", settings_.base, 2, ReferenceCoder::largestBase,
                              tr("Reference codes: levels of a score, b (%1)").arg(settings_.base)),
              options
                  .choice<ReferenceChoice>("--choice", settings_.choice, {"variance", "hull"},
                                           tr("Reference codes: how they are picked (variance)"))
                  .valueName("RULE"),
              options.integer(
                  "--radius", radius_, 0, IndexSettings::mostReferences,
                  tr("Reference codes: retrieve all within this distance, t, instead of half the gallery")),
              options.integer("--tables", settings_.tables, 1, IndexSettings::mostTables,
                              tr("Hashing: how many tables (%1)").arg(settings_.tables)),
              options.integer("--hashes", settings_.hashes, 1, IndexSettings::mostHashes,
                              tr("Hashing: hashes in a key (%1)").arg(settings_.hashes)),
              options.number("--width", width_, 0.1, 20,
                             tr("Hashing: a hash's step, w, in deviations (%1)").arg(settings_.width)),
              options.flag("--no-whitening", unwhitened_, tr("Hashing: leave the features unwhitened"))})
            option.needs(method);
    }

    void run(Console& console) override {
        if (method_.isEmpty())
            return list(console);
        const IndexSettings settings = chosenSettings();
        Case target(path_);
        if (remove_)
            removeIndex(target, settings.method);
        else
            show(console, buildIndex(target, settings, console.job()));
    }

    IndexSettings chosenSettings() const {
        IndexSettings given = settings_;
        given.method = *indexMethodOf(method_.toStdString());
        given.radius = radius_ < 0 ? std::nullopt : std::optional(radius_);
        given.width = static_cast<float>(width_.value_or(given.width));
        given.whiten = !unwhitened_;
        if (given != settingsThatApply(given))
            throw UsageError(tr("one of those settings belongs to another --method"));
        return given;
    }

    void list(Console& console) const {
        const std::vector<IndexSettings> all = listIndexes(Case(path_));
        for (const IndexSettings& settings : all)
            if (console.json())
                console.print(indexSettingsToJson(settings));
            else
                console.print(indexSettingsText(settings));
        if (all.empty() && !console.json())
            console.print(tr("The case has no index yet. A search builds the one that it needs."));
    }

    static void show(Console& console, const IndexSummary& summary) {
        if (!console.json()) {
            for (const QString& line : indexSummaryLines(summary))
                console.print(line);
            return;
        }
        QJsonObject json = indexSettingsToJson(summary.settings);
        json.insert("prints", qint64{summary.prints});
        json.insert("bytes", qint64{summary.bytes});
        if (const auto& radius = summary.settings.radius)
            json.insert("hamming_bound",
                        hammingBound(summary.settings.references, summary.settings.base, *radius));
        if (const auto& buckets = summary.buckets)
            json.insert("buckets", QJsonObject{{"used", qint64{buckets->used}},
                                               {"median", qint64{buckets->sizes[0]}},
                                               {"p90", qint64{buckets->sizes[1]}},
                                               {"p99", qint64{buckets->sizes[2]}},
                                               {"largest", qint64{buckets->sizes[3]}}});
        console.print(json);
    }

    QString path_;
    QString method_;
    IndexSettings settings_;
    int radius_ = -1;
    std::optional<double> width_;
    bool unwhitened_ = false;
    bool remove_ = false;
};

WHORL_COMMAND("index", IndexCommand)

} // namespace whorl::cli
