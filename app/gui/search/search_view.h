#pragma once

#include "app/gui/common/feature_export.h"
#include "app/gui/common/view.h"
#include "app/gui/records/transaction_export.h"
#include "app/gui/search/search_runner.h"

class QStackedWidget;
class QTabWidget;

namespace whorl {

class CandidatePanel;
class ColourPanel;
class EmptyState;
class MatchPanes;
class RetrievalPanel;
class SavedSearchList;
class SearchSettings;
class StoredQueryList;

/// The query on the left, a candidate on the right, and the candidate list beside them.
class SearchView : public View {
    Q_OBJECT
public:
    explicit SearchView(Workbench& workbench);

    void fillMenu(QMenu& menu) override;
    bool takeFiles(const QStringList& paths) override;
    void compareFiles(const QString& query, const QString& known);

protected:
    void reset() override;
    void refresh() override;

private:
    void makeQueryActions();
    void makeResultActions();
    void connectParts();
    void searchSample(SampleId sample);
    /// Asks what the files show, and whether they are one person's; if so, they join `stored`.
    void buildQuery(std::vector<PrintSource> files, const std::vector<StoredQuery>& stored);
    /// The query's file whose iris is to be corrected: one that was refused, else the one on show. May be
    /// null.
    PrintSource* irisFileToCorrect();
    void correctQueryIris();
    bool showsIris() const;
    /// Searches, or compares, with the settings as they are now.
    void run();
    void runWith(const SearchOptions& options);
    /// The search on show again, without its index.
    void searchEverything();
    void forgetResult();
    void showWaiting(const QString& message);
    void showResult(const SearchResult& result);
    void showRefusal(const PrintSource& file, const QString& problem, bool needsPpi);
    void askForResolution(const PrintSource& file, const QString& problem);
    /// Searches again, with `file` read as `answer` says.
    void reread(const PrintSource& file, const PrintSource& answer);
    void enableActions();

    SearchSettings* settings_;
    MatchPanes* panes_;
    CandidatePanel* candidates_;
    SavedSearchList* saved_;
    StoredQueryList* stored_;
    ColourPanel* colours_;
    QTabWidget* tabs_;
    QStackedWidget* pages_;
    EmptyState* empty_ = nullptr;
    RetrievalPanel* retrieval_ = nullptr;

    /// What Search would search: one person's files and stored prints. With `knownFile_`, the two files to
    /// compare.
    Query query_;
    std::optional<PrintSource> knownFile_;
    std::optional<PrintSource> refusedFile_;
    std::optional<PrintOrigin> shownQuery_;
    /// Its place among the result's prints.
    int shownPrint_ = 0;

    QAction* open_ = nullptr;
    QAction* manifest_ = nullptr;
    QAction* compare_ = nullptr;
    QAction* howToRead_ = nullptr;
    QAction* addToQuery_ = nullptr;
    QAction* correctIris_ = nullptr;
    QAction* again_ = nullptr;
    QAction* everything_ = nullptr;
    QList<QAction*> listActions_;
    QList<QAction*> steppingActions_;
    QList<QAction*> paneActions_;
    QAction* showSubject_ = nullptr;
    QAction* examine_ = nullptr;
    QAction* exportFeatures_ = nullptr;
    QAction* exportMark_ = nullptr;
    SearchRunner runner_;
    Task correcting_;
    FeatureExport exporting_;
    TransactionExport sending_{workbench(), *this};
};

} // namespace whorl
