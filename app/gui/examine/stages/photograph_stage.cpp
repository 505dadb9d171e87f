#include "app/gui/examine/stages/photograph_stage.h"

#include "app/gui/common/message_text.h"
#include "app/gui/common/print_loading.h"
#include "engine/formats/io/failure.h"
#include "engine/workflows/examination/analysis.h"
#include "engine/workflows/examination/mark_image.h"
#include "engine/workflows/examination/mark_import.h"
#include "widgets/canvas/canvas_controls.h"
#include "widgets/canvas/print_canvas.h"
#include "widgets/markup/photograph_editor.h"
#include "widgets/style/labels.h"

#include <QAction>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QRegularExpressionValidator>
#include <QToolButton>

namespace whorl {
namespace {

/// With a point or a comma, and no thousands.
QLineEdit* decimalField(const QString& accessibleName, const QString& text) {
    auto* field = new QLineEdit(text);
    field->setAccessibleName(accessibleName);
    field->setValidator(
        new QRegularExpressionValidator(QRegularExpression("[0-9]{0,5}([.,][0-9]{0,4})?"), field));
    return field;
}

double decimalIn(const QLineEdit& field) {
    return field.text().replace(u',', u'.').toDouble();
}

} // namespace

PhotographStage::PhotographStage(Casework& casework)
    : Stage(casework),
      canvas_(new PrintCanvas),
      editor_(new PhotographEditor(*canvas_)),
      hint_(hintLine()),
      scale_(plainLabel()),
      file_(plainLabel({}, LabelTone::Quiet)),
      length_(decimalField(tr("Length on the ruler"), {})),
      unit_(new QComboBox),
      ppi_(decimalField(tr("Resolution"), {})) {
    canvas_->setAccessibleName(tr("Photograph"));
    workbench().canvasControls().attach(*canvas_);
    makeActions();
    layOut();
    setFocusProxy(canvas_);

    connect(&casework, &Casework::forgotten, this, &PhotographStage::forget);
    connect(&loading_, &Task::failed, canvas_, &PrintCanvas::clear);
    connect(editor_, &PhotographEditor::rulerDrawn, this, [this] {
        hint_->setText(
            tr("Type the length between the two ticks, then press Enter. Either can still be dragged."));
        length_->setFocus();
        length_->selectAll();
    });
    connect(length_, &QLineEdit::returnPressed, this, &PhotographStage::setScaleFromRuler);
    connect(ppi_, &QLineEdit::returnPressed, this,
            [this] { setScale([this] { return scaleFromPpi(decimalIn(*ppi_)); }); });
    connect(editor_, &PhotographEditor::boxDrawn, this, &PhotographStage::addBox);
    connect(editor_, &PhotographEditor::boxResized, this, &PhotographStage::crop);
    connect(editor_, &PhotographEditor::boxChosen, this,
            [this](int box) { this->casework().choose(boxed_[box]); });
}

void PhotographStage::makeActions() {
    rulerTool_ = addKey(tr("Scale from the &ruler"), Qt::Key_2, "measure", [this] {
        editor_->setTool(PhotographEditor::Tool::Ruler);
        hint_->setText(tr("Click two ticks on the ruler, as far apart as you can. The wheel zooms; the right "
                          "button pans."));
    });
    cropTool_ = addKey(tr("&Crop marks"), Qt::Key_3, "crop", [this] {
        editor_->setTool(PhotographEditor::Tool::Crop);
        hint_->setText(tr(
            "Drag a box around each mark. Click a box to take up its mark, and drag a corner to adjust it."));
    });
    makeExclusive({rulerTool_, cropTool_});
    addKey(tr("&Uncrop"), {}, nullptr, [this] { crop({}); });
}

void PhotographStage::layOut() {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(makeColumn({canvas_, hint_}), 1);
    QBoxLayout& panel = *addSidePanel(*row, 250);
    const auto addTool = [&](QAction* tool) {
        QToolButton* button = keyButton(tool);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        panel.addWidget(button);
    };
    addHeading(panel, tr("Scale"));
    panel.addWidget(scale_);
    addTool(rulerTool_);
    unit_->setAccessibleName(tr("Unit"));
    unit_->addItem(tr("mm"), 1.0);
    unit_->addItem(tr("cm"), 10.0);
    unit_->addItem(tr("in"), 25.4);
    ppi_->setPlaceholderText(tr("ppi, if it is known"));
    auto* length = new QHBoxLayout;
    length->addWidget(length_);
    length->addWidget(unit_);
    auto* form = new QFormLayout;
    form->addRow(tr("Length"), length);
    form->addRow(tr("Or type"), ppi_);
    panel.addLayout(form);
    panel.addWidget(keyButton(addKey(tr("&Set the scale"), {}, nullptr, [this] {
        if (ppi_->text().isEmpty())
            setScaleFromRuler();
        else
            emit ppi_->returnPressed();
    })));
    addHeading(panel, tr("Marks"));
    addTool(cropTool_);
    addHeading(panel, tr("Original"));
    panel.addWidget(file_);
    panel.addStretch();
}

void PhotographStage::forget() {
    loading_.abandon();
    shown_ = {};
    shownScale_.reset();
    photograph_ = {};
    canvas_->clear();
    forgetCuts();
}

void PhotographStage::hideEvent(QHideEvent* /*event*/) {
    forgetCuts();
}

void PhotographStage::present() {
    const Sample mark = casework().mark()->sample;
    const MarkScale scale = casework().content().scale;
    if (!samePhotograph(mark, shown_)) {
        forget();
        (scale.ppi > 0 ? cropTool_ : rulerTool_)->trigger();
        if (mark.hasImage)
            loading_.start(
                [path = workbench().casePath(), mark](const Job&) {
                    return ImagePyramid(imageOfRaster(loadPhotograph(Case(path), mark)));
                },
                [this](ImagePyramid photograph) {
                    photograph_ = std::move(photograph);
                    showPhotograph();
                });
        else
            canvas_->clear(tr("This mark came as minutiae, without an image."));
    }
    if (std::exchange(shown_, mark).id != mark.id)
        forgetCuts();
    if (std::exchange(shownScale_, scale) != scale) {
        editor_->setRuler(scale.source == ScaleSource::Ruler ? std::vector{scale.from, scale.to}
                                                             : std::vector<Point>());
        length_->setText(scale.source == ScaleSource::Ruler
                             ? QString::number(scale.millimetres / unit_->currentData().toDouble())
                             : QString());
        showPhotograph();
    }
    scale_->setText(describe(scale));
    setTone(*scale_, scale.ppi > 0 ? LabelTone::Normal : LabelTone::Warning);
    file_->setText(
        tr("%1\n%2 × %3 pixels")
            .arg(mark.fileName, QString::number(mark.size.width()), QString::number(mark.size.height())));

    std::vector<PhotographEditor::Box> boxes;
    boxed_.clear();
    for (const Mark& other : casework().file().marks)
        if (const QRect area = workingAnalysis(other).content.crop;
            samePhotograph(other.sample, mark) && !area.isNull()) {
            boxes.push_back({area, other.sample.reference, other.sample.id == mark.id});
            boxed_.push_back(other.sample.id);
        }
    editor_->setBoxes(std::move(boxes));
}

void PhotographStage::showPhotograph() {
    if (photograph_.empty())
        return;
    auto scene = std::make_shared<PrintScene>();
    scene->image = photograph_;
    if (shownScale_->ppi > 0)
        scene->ppi = shownScale_->ppi;
    canvas_->setScene(std::move(scene));
}

void PhotographStage::setScaleFromRuler() {
    if (editor_->ruler().size() < 2) {
        rulerTool_->trigger();
        emit workbench().news(tr("Click two ticks on the ruler first."));
        return;
    }
    if (decimalIn(*length_) <= 0)
        return emit editor_->rulerDrawn();
    setScale([this] {
        return scaleFromRuler(editor_->ruler()[0], editor_->ruler()[1],
                              decimalIn(*length_) * unit_->currentData().toDouble());
    });
}

void PhotographStage::setScale(const std::function<MarkScale()>& make) try {
    if (casework().frozen())
        return sayFrozen();
    casework().edit([scale = make()](AnalysisContent& content) { content.scale = scale; });
    undoneCuts_.clear();
    ppi_->clear();
    cropTool_->trigger();
    canvas_->setFocus();
} catch (const Error& error) {
    emit workbench().problem(sentence(messageOf(error)));
}

void PhotographStage::crop(const QRect& area) try {
    if (casework().frozen())
        return sayFrozen();
    if (!area.isNull())
        checkCrop(shown_, area);
    undoneCuts_.clear();
    casework().edit([area](AnalysisContent& content) { content.crop = area; });
} catch (const Error& error) {
    emit workbench().news(messageOf(error));
}

void PhotographStage::addBox(const QRect& area) try {
    checkCrop(shown_, area);
    if (casework().content().crop.isNull() && !casework().frozen())
        return crop(area);
    undoneCuts_.clear();
    cut(area);
} catch (const Error& error) {
    emit workbench().news(messageOf(error));
}

void PhotographStage::cut(const QRect& area) {
    cuts_.push_back({area, casework().history().depth()});
    const std::shared_ptr<Sample> made = cuts_.back().mark;
    casework().change([made, from = shown_.id, area](Case& target) { *made = cutMark(target, from, area); },
                      [this, made] { emit workbench().news(tr("Added mark %1.").arg((*made).reference)); });
}

void PhotographStage::forgetCuts() {
    cuts_.clear();
    undoneCuts_.clear();
}

bool PhotographStage::cutIsNext(Travel way) const {
    const std::vector<Cut>& ahead = way == Travel::Undo ? cuts_ : undoneCuts_;
    return !ahead.empty() && ahead.back().depth == casework().history().depth();
}

bool PhotographStage::canTravel(Travel way) const {
    return cutIsNext(way) || Stage::canTravel(way);
}

void PhotographStage::travel(Travel way) {
    if (!cutIsNext(way))
        return Stage::travel(way);
    if (way == Travel::Redo) {
        cut(undoneCuts_.back().area);
        undoneCuts_.pop_back();
    } else {
        casework().change([made = cuts_.back().mark](Case& target) { uncutMark(target, made->id); });
        undoneCuts_.push_back(cuts_.back());
        cuts_.pop_back();
    }
    emit stateChanged();
}

} // namespace whorl
