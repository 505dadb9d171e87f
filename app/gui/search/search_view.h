#pragma once

#include "app/gui/common/feature_export.h"
#include "app/gui/common/view.h"
#include "app/gui/records/transaction_export.h"
#include "app/gui/search/search_runner.h"

class QStackedWidget;
class QTabWidget;

namespace whorl {

class CandidatePanel;
class EmptyState;
class MatchPanes;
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
    /// Searches, or compares, with the settings as they are now.
    void run();
    void forgetResult();
    void showWaiting(const QString& message);
    void showResult(const SearchResult& result);
    void showRefusal(const PrintSource& file, const QString& problem, bool needsPpi);
    void askHowToRead(const PrintSource& file, const QString& problem);
    void enableActions();

    SearchSettings* settings_;
    MatchPanes* panes_;
    CandidatePanel* candidates_;
    SavedSearchList* saved_;
    StoredQueryList* stored_;
    QTabWidget* tabs_;
    QStackedWidget* pages_;
    EmptyState* empty_ = nullptr;

    /// What Search would search: a file or stored prints. With `knownFile_`, the two files to compare.
    Query query_;
    std::optional<PrintSource> knownFile_;
    std::optional<PrintSource> refusedFile_;
    std::optional<PrintOrigin> shownQuery_;

    QAction* open_ = nullptr;
    QAction* manifest_ = nullptr;
    QAction* compare_ = nullptr;
    QAction* howToRead_ = nullptr;
    QAction* again_ = nullptr;
    QList<QAction*> listActions_;
    QList<QAction*> steppingActions_;
    QList<QAction*> paneActions_;
    QAction* showSubject_ = nullptr;
    QAction* exportFeatures_ = nullptr;
    QAction* exportMark_ = nullptr;
    SearchRunner runner_;
    FeatureExport exporting_;
    TransactionExport sending_{workbench(), *this};
};

} // namespace whorl
