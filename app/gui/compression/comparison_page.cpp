#include "app/gui/compression/comparison_page.h"

#include "app/gui/common/view.h"
#include "app/gui/compression/comparison_bar.h"
#include "app/gui/compression/patch_panel.h"
#include "app/gui/figures/figure_table_view.h"
#include "engine/formats/image/codec_list.h"
#include "engine/workflows/studies/codec_measures.h"
#include "widgets/canvas/canvas_controls.h"
#include "widgets/comparison/pane_grid.h"
#include "widgets/plots/plot_view.h"
#include "widgets/style/labels.h"

#include <QBoxLayout>
#include <QMenu>
#include <QSplitter>
#include <QTabBar>

namespace whorl {
namespace {

constexpr int originalPane = 0;

int paneOfCodec(const QString& codec) {
    return static_cast<int>(codecNames().indexOf(codec)) + 1;
}

QStringList paneNames() {
    QStringList names{ComparisonPage::tr("Original")};
    std::ranges::transform(codecNames(), std::back_inserter(names), codecTitle);
    return names;
}

} // namespace

ComparisonPage::ComparisonPage(Workbench& workbench)
    : comparison_(workbench),
      current_(choice_.codecs.back()),
      bar_(new ComparisonBar(*this)),
      panes_(new PaneGrid(paneNames())),
      facts_(new ElidedLabel),
      table_(new FigureTableView(tr("Figures by codec"))),
      spectrumKind_(new QTabBar),
      spectrum_(new PlotView),
      patch_(new PatchPanel),
      explain_(new QAction(tr("Show the &atoms at the centre"), this)) {
    workbench.watch(explaining_);
    explain_->setShortcut(Qt::SHIFT | Qt::Key_A);
    explain_->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    addAction(explain_);
    layOut();
    for (int pane = 0; pane < panes_->count(); ++pane) {
        ReconstructionCanvas& canvas = panes_->canvas(pane);
        workbench.canvasControls().attach(canvas);
        connect(&canvas, &ReconstructionCanvas::wipeDragged, bar_, &ComparisonBar::setWipe);
        connect(&canvas, &ReconstructionCanvas::clicked, this, [this, pane](QPointF place) {
            chooseCodec(codecNames().value(pane - 1, current_));
            explainPatchAt(place);
        });
    }
    settling_.setSingleShot(true);
    settling_.setInterval(120);
    // Once a second in all: faster flashes can bring on a seizure.
    flicker_.setInterval(500);

    connect(bar_, &ComparisonBar::settingsChanged, &settling_, qOverload<>(&QTimer::start));
    connect(&settling_, &QTimer::timeout, this, &ComparisonPage::applySettings);
    connect(bar_, &ComparisonBar::lookChanged, this, &ComparisonPage::showPanes);
    connect(&flicker_, &QTimer::timeout, this, [this] {
        flickeredToOriginal_ = !flickeredToOriginal_;
        if (isVisible())
            showPane(current_);
    });
    connect(&comparison_, &CodecComparison::originalChanged, this, &ComparisonPage::showOriginal);
    connect(&comparison_, &CodecComparison::copiesChanged, this, &ComparisonPage::showPanes);
    connect(&comparison_, &CodecComparison::copiesChanged, this, &ComparisonPage::showFigures);
    connect(table_, &Table::currentRowChanged, this, [this](int row) {
        if (const FigureRow* chosen = table_->rowAt(row))
            chooseCodec(chosen->cells.front().toString());
    });
    connect(spectrumKind_, &QTabBar::currentChanged, this, &ComparisonPage::showSpectrum);
    connect(explain_, &QAction::triggered, this,
            [this] { explainPatchAt(panes_->canvas(originalPane).viewpoint().centre); });
    applySettings();
    showOriginal();
}

void ComparisonPage::layOut() {
    facts_->setContentsMargins(8, 3, 8, 3);
    setTone(*facts_, LabelTone::Quiet);
    spectrumKind_->addTab(tr("Spectrum"));
    spectrumKind_->addTab(tr("Its change"));
    spectrumKind_->setDocumentMode(true);
    spectrumKind_->setAccessibleName(tr("Kind of spectrum"));
    table_->showAllRows();
    QSplitter* side = makeSplitter({makeColumn({spectrumKind_, spectrum_}), patch_}, {330, 250}, 0);
    side->setOrientation(Qt::Vertical);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(bar_);
    column->addWidget(makeSplitter({makeColumn({panes_, facts_, table_}), side}, {960, 320}, 0), 1);
    setFocusProxy(table_);
}

void ComparisonPage::addMenuEntries(QMenu& menu) const {
    bar_->addMenuEntries(menu);
    menu.addAction(explain_);
}

void ComparisonPage::setDictionary(std::optional<Dictionary> dictionary) {
    choice_.dictionary = std::move(dictionary);
    applySettings();
}

void ComparisonPage::pointAt(const QString& codec, double ratio) {
    bar_->setRatio(ratio);
    bar_->showCodec(codec);
    current_ = codec;
    applySettings();
}

void ComparisonPage::applySettings() {
    settling_.stop();
    forgetPatch();
    choice_.codecs = bar_->codecs();
    if (!choice_.codecs.contains(current_))
        current_ = choice_.codecs.back();
    comparison_.setSettings(choice_, bar_->ratio());
}

void ComparisonPage::chooseCodec(const QString& codec) {
    if (std::exchange(current_, codec) == codec)
        return;
    table_->setCurrentRow(static_cast<int>(choice_.codecs.indexOf(codec)));
    showPanes();
}

void ComparisonPage::showOriginal() {
    forgetPatch();
    panes_->clear();
    // Rings, as in the other panes: the usual square for a bifurcation would read as "invented".
    const auto& original = comparison_.original();
    panes_->canvas(originalPane)
        .setSurvival(original ? std::optional(MinutiaSurvival{original->print.features.minutiae, {}, {}})
                              : std::nullopt);
    bar_->setActive(original != nullptr);
    explain_->setEnabled(original != nullptr);
    showPanes();
    showFigures();
}

void ComparisonPage::showPanes() {
    using enum ComparisonMode;
    const ComparisonMode mode = bar_->mode();
    comparison_.setGain(mode == Difference ? bar_->gain() : 0);
    if (mode != Flicker || !comparison_.original())
        flicker_.stop();
    else if (!flicker_.isActive())
        flicker_.start();

    std::vector<int> shown{paneOfCodec(current_)};
    if (mode == SideBySide || mode == Difference) {
        shown = {originalPane};
        std::ranges::transform(choice_.codecs, std::back_inserter(shown), paneOfCodec);
    }
    panes_->setShownPanes(shown);
    panes_->setScene(originalPane, comparison_.originalScene());
    if (const auto& original = comparison_.original())
        panes_->setCaption(originalPane,
                           (original->facts.lossy ? tr("Original, already lossy · %1") : tr("Original · %1"))
                               .arg(original->facts.name),
                           false);
    for (const QString& codec : std::as_const(choice_.codecs))
        showPane(codec);
}

void ComparisonPage::showPane(const QString& codec) {
    using enum ComparisonMode;
    const int pane = paneOfCodec(codec);
    const ComparisonMode mode = bar_->mode();
    const CodecComparison::Copy* copy = comparison_.copyBy(codec);
    const bool ready = copy && copy->scene;
    const bool toOriginal = ready && mode == Flicker && flickeredToOriginal_;
    const QString waiting = comparison_.working() ? tr("working…") : tr("stopped");

    QStringList caption{codecTitle(codec)};
    if (ready)
        caption << tr("%L1:1").arg(copy->made->figures.ratio);

    if (!copy || !copy->current)
        caption << waiting;
    panes_->setCaption(pane, toOriginal ? tr("Original") : caption.join(u" · "), codec == current_);

    if (!ready)
        panes_->setScene(
            pane, {},
            copy ? tr("No file at %L1:1: %2.").arg(copy->made->figures.ratio).arg(copy->made->figures.problem)
                 : QString());
    else
        panes_->setScene(pane, toOriginal           ? comparison_.originalScene()
                               : mode == Difference ? copy->difference
                                                    : copy->scene);
    panes_->canvas(pane).setSurvival(ready ? std::optional(copy->made->survival) : std::nullopt);
    panes_->canvas(pane).setWipe(mode == Wipe ? comparison_.originalScene() : nullptr, bar_->wipe());
}

void ComparisonPage::showFigures() {
    std::vector<CodecFigures> results;
    bool complete = true;
    for (const QString& codec : std::as_const(choice_.codecs)) {
        const CodecComparison::Copy* copy = comparison_.copyBy(codec);
        const bool done = copy && copy->current;
        results.push_back(done ? copy->made->figures : CodecFigures{codec, 0, tr("working…")});
        complete &= done;
    }
    const auto& original = comparison_.original();
    const auto figures =
        std::make_shared<const Figures>(original ? imageFigures(*original, results) : Figures());
    figures_ = complete ? figures : nullptr;
    spectra_ = figures->plots;
    facts_->setText(tr("○ kept, × lost, □ invented: within %1 pixels at 500 ppi and %2°.")
                        .arg(survivalPixels)
                        .arg(survivalDegrees) +
                    "   " + figures->notes.join(u' '));
    table_->showTable({figures, original ? &figures->tables.front() : nullptr});
    table_->setCurrentRow(static_cast<int>(choice_.codecs.indexOf(current_)));
    showSpectrum();
    emit figuresChanged();
}

void ComparisonPage::showSpectrum() {
    spectrum_->setPlot(spectra_.empty() ? Plot() : spectra_[spectrumKind_->currentIndex()]);
}

void ComparisonPage::explainPatchAt(QPointF place) {
    forgetPatch();
    const auto sparse = std::ranges::find_if(
        choice_.codecs, [](const QString& codec) { return sparseMethodOf(codec).has_value(); });
    const QString codec = sparseMethodOf(current_) || sparse == choice_.codecs.end() ? current_ : *sparse;
    const CodecComparison::Copy* copy = comparison_.copyBy(codec);
    if (!sparseMethodOf(codec) || !copy || !copy->scene || !copy->current)
        return;
    const double scale = copy->scene->imageScale();
    const QPoint pixel = toQPoint(rescaled(toPoint(place), 1 / scale)).toPoint();
    if (!copy->made->print.image.contains(pixel.x(), pixel.y()))
        return;
    explaining_.start(
        [made = copy->made, pixel](const Job&) { return explainPatch(made->file, pixel.x(), pixel.y()); },
        [this, codec, scale, made = copy->made](const PatchAccount& patch) {
            patch_->showPatch(codec, patch, comparison_.original()->print.image, made->print.image);
            const QRectF outline(patch.x * scale - 0.5, patch.y * scale - 0.5, patch.base.width() * scale,
                                 patch.base.height() * scale);
            for (int pane = 0; pane < panes_->count() && !patch.packedEdge; ++pane)
                panes_->canvas(pane).setOutlinedPatch(outline);
        });
}

void ComparisonPage::forgetPatch() {
    explaining_.abandon();
    patch_->clear();
    for (int pane = 0; pane < panes_->count(); ++pane)
        panes_->canvas(pane).setOutlinedPatch({});
}

} // namespace whorl
