#include "app/cli/framework/command.h"
#include "app/cli/shared/search_output.h"
#include "app/cli/shared/values.h"
#include "engine/workflows/examination/lineup.h"

namespace whorl::cli {

class SearchesCommand : public Command {
    Q_DECLARE_TR_FUNCTIONS(SearchesCommand)

    void declare(Options& options) override {
        options.describe(tr("List the saved searches, or show one as it came out"),
                         QStringLiteral("searches lab.whorl 3"));
        options.casePath(path_);
        options.integer("NUMBER", number_, 1, INT_MAX, tr("The search to show"));
    }

    void run(Console& console) override {
        const Case source(path_);
        if (number_ == 0)
            showAll(console, source);
        else if (console.json())
            console.print(searchToJson(loadSearch(source, number_)));
        else
            printSearch(console, loadSearch(source, number_), labPractice(source));
    }

    static void showAll(Console& console, const Case& source) {
        std::vector<SavedSearch> searches = listSearches(source);
        std::ranges::reverse(searches);
        const LabPractice practice = labPractice(source);
        QList<QStringList> table{
            {tr("Search"), tr("Time"), tr("Investigation"), tr("Query"), tr("First"), tr("Score")}};
        for (const SavedSearch& search : searches) {
            if (console.json()) {
                console.print(searchToJson(search));
                continue;
            }
            table.append({QString::number(search.id), timeText(search.time), search.options.investigation,
                          searchedPrintsText(search)});
            if (!search.candidates.empty() && !isBlind(practice, search))
                table.back() << candidateText(search.candidates.front())
                             << scoreText(search.candidates.front().score);
        }
        if (!console.json())
            console.printTable(table);
    }

    QString path_;
    int number_ = 0;
};

WHORL_COMMAND("searches", SearchesCommand)

} // namespace whorl::cli
