#pragma once

#include "app/gui/common/view.h"
#include "app/gui/figures/figure_saver.h"
#include "engine/workflows/studies/study.h"

class QStackedWidget;
class QTabBar;

namespace whorl {

class ComparisonPage;
class DictionaryField;
class StudyPage;

/// The codecs at equal bytes: on one print, and in studies of many.
class CompressionView : public View {
    Q_OBJECT
public:
    explicit CompressionView(Workbench& workbench);

    void fillMenu(QMenu& menu) override;
    /// One image is opened, and one dictionary used; more, or a folder, start a study.
    bool takeFiles(const QStringList& paths) override;

protected:
    void reset() override;
    void refresh() override;

private:
    enum Tab : std::uint8_t { OnePrint, ManyPrints };

    void makeActions();
    void connectPages();
    void open(const StudySource& source, std::optional<Sha256> expected = {});
    void askHowToRead();
    void askForStudy();
    void askForTraining();
    void showPage();
    std::shared_ptr<const Figures> currentFigures() const;

    QTabBar* tabs_;
    DictionaryField* dictionary_;
    ComparisonPage* comparison_;
    StudyPage* study_ = nullptr;
    QStackedWidget* pages_;
    StudyRequest request_;
    QAction* open_ = nullptr;
    QAction* switchPage_ = nullptr;
    QAction* howToRead_ = nullptr;
    QAction* newStudy_ = nullptr;
    QAction* train_ = nullptr;
    QAction* useDictionary_ = nullptr;
    QAction* keepDictionary_ = nullptr;
    QAction* exportOne_ = nullptr;
    QAction* exportAll_ = nullptr;
    FigureSaver saver_{workbench(), *this};
};

} // namespace whorl
