#include "app/gui/compression/compression_view.h"

#include "app/gui/common/message_text.h"
#include "app/gui/common/prompts.h"
#include "app/gui/common/source_dialog.h"
#include "app/gui/compression/comparison_page.h"
#include "app/gui/compression/dictionary_field.h"
#include "app/gui/compression/study_dialog.h"
#include "app/gui/compression/study_page.h"
#include "app/gui/compression/training_dialog.h"
#include "app/gui/figures/figures_panel.h"
#include "widgets/style/empty_state.h"

#include <QFileInfo>
#include <QMenu>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolBar>

namespace whorl {

CompressionView::CompressionView(Workbench& workbench)
    : View(workbench),
      tabs_(new QTabBar),
      dictionary_(new DictionaryField(workbench)),
      comparison_(new ComparisonPage(workbench)),
      pages_(new QStackedWidget) {
    makeActions();
    study_ = new StudyPage(workbench, newStudy_);
    tabs_->addTab(tr("One print"));
    tabs_->addTab(tr("Study"));
    tabs_->setDrawBase(false);
    tabs_->setAccessibleName(tr("What to compare on"));
    QToolBar* bar = makeViewBar();
    bar->addWidget(tabs_);
    bar->addSeparator();
    bar->addActions({open_, newStudy_});
    bar->addSeparator();
    bar->addWidget(dictionary_);
    bar->addAction(train_);
    bar->addWidget(makeBarSpacer());
    bar->addActions({exportOne_, exportAll_});
    pages_->addWidget(
        new EmptyState("compression", tr("Compare the codecs at equal bytes"),
                       tr("Open or drop a print, or pick one in the gallery, to see it beside its WSQ, "
                          "JPEG, JPEG 2000, AVIF and sparse reconstructions. The original is never changed."),
                       {open_, newStudy_}));
    pages_->addWidget(comparison_);
    pages_->addWidget(study_);
    setContent(bar, pages_);
    connectPages();
    showPage();
}

void CompressionView::makeActions() {
    open_ = makeViewAction(tr("&Open a print…"), {}, "file", [this] {
        if (const QString path = Prompts::openFile(this, tr("Compare the codecs on a print"));
            !path.isEmpty())
            open({{.path = path}});
    });
    switchPage_ = addKey(tr("Switch between one print and the stud&y"), Qt::CTRL | Qt::Key_Tab,
                         [this] { tabs_->setCurrentIndex(1 - tabs_->currentIndex()); });
    howToRead_ =
        makeViewAction(tr("&Resolution, page or raw size…"), {}, nullptr, [this] { askHowToRead(); });
    newStudy_ = makeViewAction(tr("New &study…"), {}, "evaluate", [this] { askForStudy(); });
    train_ = makeViewAction(tr("&Train a dictionary…"), {}, nullptr, [this] { askForTraining(); });
    useDictionary_ =
        makeViewAction(tr("&Use a dictionary file…"), {}, nullptr, [this] { dictionary_->askForFile(); });
    keepDictionary_ =
        makeViewAction(tr("Keep the &dictionary in the case"), {}, nullptr, [this] { dictionary_->keep(); });
    exportOne_ = makeViewAction(tr("E&xport this figure…"), {}, "export", [this] {
        const std::shared_ptr<const Figures> figures = currentFigures();
        saver_.askForOne(figures, tabs_->currentIndex() == ManyPrints ? study_->panel().currentKey()
                                                                      : figures->tables.front().key);
    });
    exportAll_ = makeViewAction(tr("&Export all figures…"), {}, "folder",
                                [this] { saver_.askForAll(currentFigures()); });
}

void CompressionView::connectPages() {
    connect(tabs_, &QTabBar::currentChanged, this, &CompressionView::showPage);
    connect(comparison_, &ComparisonPage::figuresChanged, this, &CompressionView::showPage);
    connect(study_, &StudyPage::figuresChanged, this, &CompressionView::showPage);
    connect(dictionary_, &DictionaryField::listChanged, this, &CompressionView::showPage);
    connect(dictionary_, &DictionaryField::dictionaryChanged, this,
            [this] { comparison_->setDictionary(dictionary_->dictionary()); });
    connect(study_, &StudyPage::imageWanted, this,
            [this](const OriginalFacts& original, const CodecFigures& result) {
                comparison_->comparison().close();
                comparison_->pointAt(result.codec, result.ratio);
                open(original.source, original.sha256);
            });
    connect(&comparison_->comparison(), &CodecComparison::failedToOpen, this,
            [this](const StudySource& source, const QString& problem) {
                if (source.sample == 0 && problem.contains(u"(--"))
                    SourceDialog::ask(this, source.file, problem,
                                      [this](const PrintSource& file) { open({file}); });
                else
                    emit workbench().problem(withoutFlags(problem));
            });
    connect(&workbench(), &Workbench::sampleCompressionWanted, this, [this](SampleId sample) {
        open({{}, sample});
        emit wanted();
    });
    connect(&workbench(), &Workbench::printsRemoved, this, [this] {
        comparison_->comparison().close();
        study_->clear(false);
    });
}

void CompressionView::fillMenu(QMenu& menu) {
    menu.addActions({open_, howToRead_, newStudy_, switchPage_});
    menu.addSeparator();
    const qsizetype first = menu.actions().size();
    comparison_->addMenuEntries(menu);
    for (QAction* action : menu.actions().mid(first))
        connect(action, &QAction::triggered, this, [this] {
            tabs_->setCurrentIndex(OnePrint);
            emit wanted();
        });
    menu.addSeparator();
    menu.addActions({train_, useDictionary_, keepDictionary_});
    menu.addSeparator();
    menu.addActions({exportOne_, exportAll_});
}

bool CompressionView::takeFiles(const QStringList& paths) {
    if (paths.size() > 1 || QFileInfo(paths.front()).isDir()) {
        request_.files = paths;
        askForStudy();
    } else if (QFileInfo(paths.front()).suffix().toLower() == QLatin1String(dictionaryEnding)) {
        dictionary_->useFile(paths.front());
    } else {
        open({{.path = paths.front()}});
    }
    return true;
}

void CompressionView::reset() {
    comparison_->comparison().close();
    study_->clear(true);
}

void CompressionView::refresh() {
    dictionary_->refresh();
    study_->refresh();
}

void CompressionView::open(const StudySource& source, std::optional<Sha256> expected) {
    comparison_->comparison().open(source, expected);
    tabs_->setCurrentIndex(OnePrint);
}

void CompressionView::askHowToRead() {
    SourceDialog::ask(this, comparison_->comparison().original()->facts.source.file, {},
                      [this](const PrintSource& file) { open({file}); });
}

void CompressionView::askForStudy() {
    request_.choice = comparison_->choice();
    auto* dialog = new StudyDialog(workbench(), request_, this);
    connect(dialog, &StudyDialog::requested, this, [this](const StudyRequest& request) {
        request_ = request;
        study_->run(request);
        tabs_->setCurrentIndex(ManyPrints);
    });
    dialog->open();
}

void CompressionView::askForTraining() {
    auto* dialog = new TrainingDialog(workbench(), dictionary_->dictionary(), this);
    connect(dialog, &TrainingDialog::trained, this, [this](const Dictionary& dictionary) {
        dictionary_->use(dictionary);
        emit workbench().caseChanged();
    });
    dialog->open();
}

std::shared_ptr<const Figures> CompressionView::currentFigures() const {
    return tabs_->currentIndex() == ManyPrints ? study_->panel().figures() : comparison_->figures();
}

void CompressionView::showPage() {
    const std::shared_ptr<const OriginalPrint>& original = comparison_->comparison().original();
    QWidget* page = pages_->widget(tabs_->currentIndex() == ManyPrints ? 2 : original ? 1 : 0);
    setFocusProxy(page);
    if (page != pages_->currentWidget()) {
        pages_->setCurrentWidget(page);
        if (isVisible() && !tabs_->hasFocus())
            page->setFocus();
    }
    howToRead_->setEnabled(original && original->facts.source.sample == 0);
    keepDictionary_->setEnabled(dictionary_->canKeep());
    exportOne_->setEnabled(currentFigures() != nullptr);
    exportAll_->setEnabled(currentFigures() != nullptr);
}

} // namespace whorl
