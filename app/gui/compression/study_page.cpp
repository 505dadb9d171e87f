#include "app/gui/compression/study_page.h"

#include "app/gui/common/message_text.h"
#include "app/gui/common/view.h"
#include "app/gui/figures/figures_panel.h"
#include "engine/workflows/studies/saved_studies.h"
#include "engine/workflows/studies/study_figures.h"
#include "engine/workflows/time_text.h"
#include "widgets/style/empty_state.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QStackedWidget>
#include <QToolBar>

namespace whorl {
namespace {

struct DrawnStudy {
    explicit DrawnStudy(Study measured, QStringList found = {})
        : study(std::make_shared<const Study>(std::move(measured))),
          figures(std::make_shared<const Figures>(studyFigures(*study))),
          problems(std::move(found)) {}

    std::shared_ptr<const Study> study;
    std::shared_ptr<const Figures> figures;
    QStringList problems;
};

} // namespace

StudyPage::StudyPage(Workbench& workbench, QAction* newStudy)
    : workbench_(workbench), saved_(new QComboBox), panel_(new FiguresPanel), pages_(new QStackedWidget) {
    workbench.watch(running_, tr("Studying"));
    workbench.watch(listing_);
    workbench.watch(loading_);
    saved_->setAccessibleName(tr("Saved studies"));
    saved_->setPlaceholderText(tr("This study is not saved in a case"));
    saved_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    saved_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    QToolBar* bar = makeViewBar();
    bar->addWidget(saved_);
    pages_->addWidget(new EmptyState(
        "evaluate", tr("Compare the codecs over many prints"),
        tr("Take a folder, or subjects from the gallery, for curves by ratio with their spread."),
        {newStudy}));
    pages_->addWidget(makeColumn({bar, panel_}));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(pages_);
    setFocusProxy(pages_->currentWidget());

    connect(saved_, &QComboBox::activated, this, [this] { load(saved_->currentData().toLongLong()); });
    connect(panel_, &FiguresPanel::chosen, this, [this](std::int64_t tag) {
        const auto [image, result] = taggedResult(*study_, tag);
        emit imageWanted(image.original, result);
    });
}

void StudyPage::run(const StudyRequest& request) {
    running_.start(
        [request](const Job& job) {
            StudyOutcome outcome = runStudy(request, job);
            QStringList problems = outcome.problems + outcome.warnings;
            std::ranges::transform(problems, problems.begin(), withoutFlags);
            return DrawnStudy(std::move(outcome.study), problems);
        },
        [this](const DrawnStudy& drawn) {
            workbench_.reportProblems(drawn.problems);
            showStudy(drawn.study, drawn.figures);
            if (isVisible())
                setFocus();
            emit workbench_.news(tr("The compression study is done."));
            if (drawn.study->id != 0)
                emit workbench_.caseChanged();
        });
}

void StudyPage::refresh() {
    listing_.start([path = workbench_.casePath()](const Job&) { return listStudies(Case(path)); },
                   [this](const std::vector<Study>& studies) {
                       saved_->clear();
                       for (const Study& study : studies)
                           saved_->addItem(tr("%1 UTC · %2").arg(utcText(study.time), describe(study)),
                                           qint64{study.id});
                       if (study_)
                           saved_->setCurrentIndex(saved_->findData(qint64{study_->id}));
                       else if (!studies.empty())
                           load(studies.front().id);
                   });
}

void StudyPage::clear(bool stop) {
    if (stop)
        running_.abandon();
    listing_.abandon();
    saved_->clear();
    showStudy({}, {});
}

void StudyPage::load(StudyId id) {
    loading_.start(
        [path = workbench_.casePath(), id](const Job&) { return DrawnStudy(loadStudy(Case(path), id)); },
        [this](const DrawnStudy& drawn) { showStudy(drawn.study, drawn.figures); });
}

void StudyPage::showStudy(std::shared_ptr<const Study> study, std::shared_ptr<const Figures> figures) {
    loading_.abandon();
    study_ = std::move(study);
    panel_->showFigures(std::move(figures));
    saved_->setCurrentIndex(study_ ? saved_->findData(qint64{study_->id}) : -1);
    pages_->setCurrentIndex(study_ ? 1 : 0);
    setFocusProxy(study_ ? panel_ : pages_->currentWidget());
    emit figuresChanged();
}

} // namespace whorl
