#include "app/gui/gallery/subject_panel.h"

#include "app/gui/common/sample_list.h"
#include "app/gui/common/view.h"
#include "engine/formats/manifest/position_names.h"
#include "engine/workflows/cards/card_sheet.h"
#include "engine/workflows/cards/detail_keys.h"
#include "engine/workflows/time_text.h"
#include "engine/workflows/wording.h"
#include "widgets/canvas/canvas_controls.h"
#include "widgets/canvas/print_canvas.h"
#include "widgets/style/labels.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QTreeWidget>

namespace whorl {
namespace {

constexpr int fingerCount = 10;

/// The ten fingers in their places, then everything else. There are no hands if no finger is known.
std::vector<Sample> arrangedAsHands(std::vector<Sample> samples, const MissingFingers& missing) {
    const auto isFinger = [](const Sample& sample) {
        return sample.slap == 0 && sample.position >= Position::RightThumb &&
               sample.position <= Position::LeftLittle;
    };
    if (!samples.empty() && missing.empty() && std::ranges::none_of(samples, isFinger))
        return samples;
    std::ranges::stable_partition(samples, [](const Sample& sample) { return sample.slap == 0; });
    std::vector<Sample> tiles(fingerCount);
    for (int i = 0; i < fingerCount; ++i)
        tiles[i].position = static_cast<Position>(i + 1);
    for (Sample& sample : samples) {
        const int slot = codeOf(sample.position) - 1;
        if (isFinger(sample) && tiles[slot].id == 0)
            tiles[slot] = std::move(sample);
        else
            tiles.push_back(std::move(sample));
    }
    return tiles;
}

QString tileRemark(const Sample& sample, const MissingFingers& missing) {
    if (sample.id != 0 && !sample.hasImage)
        return SubjectPanel::tr("Minutiae only");
    if (sample.slap != 0)
        return SubjectPanel::tr("Plain, %1").arg(sample.quality.value_or(0));
    if (sample.id != 0)
        return sample.quality ? SubjectPanel::tr("Quality %1").arg(*sample.quality)
                              : SubjectPanel::tr("Not searched");
    const auto code = missing.find(sample.position);
    if (code == missing.end())
        return {};
    return code->second == u"XX"   ? SubjectPanel::tr("Amputated")
           : code->second == u"UP" ? SubjectPanel::tr("Unable to print")
                                   : code->second;
}

} // namespace

SubjectPanel::SubjectPanel(Workbench& workbench)
    : workbench_(workbench),
      heading_(new ElidedLabel),
      tiles_(new SampleList(workbench, PrintList::Look::FiveAcross, tr("The subject's prints"))),
      details_(new QTreeWidget),
      canvas_(new PrintCanvas),
      presenter_(*canvas_) {
    workbench.watch(loading_);
    workbench.canvasControls().attach(*canvas_);
    setTone(*heading_, LabelTone::Heading);
    heading_->setContentsMargins(8, 8, 8, 8);
    details_->setAccessibleName(tr("Details"));
    details_->setColumnCount(2);
    details_->setHeaderHidden(true);
    details_->setRootIsDecorated(false);
    details_->setAlternatingRowColors(true);
    details_->setFrameShape(QFrame::NoFrame);
    details_->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    details_->setFixedHeight(11 * (fontMetrics().height() + 5));

    QWidget* column = makeColumn({heading_, tiles_, details_});
    column->layout()->setSpacing(2);
    column->setFixedWidth(tiles_->maximumWidth());
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(column);
    layout->addWidget(canvas_, 1);
    connect(tiles_, &PrintList::currentEntryChanged, this, &SubjectPanel::showSample);
}

QWidget* SubjectPanel::sampleList() const {
    return tiles_;
}

const Sample* SubjectPanel::currentSample() const {
    const int tile = tiles_->currentEntry();
    return tile >= 0 && tileSamples_[tile].id != 0 && !loading_.running() ? &tileSamples_[tile] : nullptr;
}

void SubjectPanel::showSubject(const std::optional<Subject>& subject) {
    if (!subject) {
        loading_.abandon();
        heading_->clear();
        tiles_->setEntries({});
        subjectDetails_.clear();
        return showSample();
    }
    loading_.start(
        [path = workbench_.casePath(), id = subject->id](const Job&) {
            const Case source(path);
            return Holdings{samplesOfSubject(source, id), subjectDetails(source, id),
                            missingFingers(source, id)};
        },
        [this, shown = *subject](Holdings holdings) { fill(shown, std::move(holdings)); });
    emit currentSampleChanged();
}

void SubjectPanel::fill(const Subject& subject, Holdings holdings) {
    QStringList heading{subject.reference};
    if (const auto name = holdings.details.find(nameDetail); name != holdings.details.end())
        heading << detailText(name->second);
    if (subject.generated)
        heading << tr("generated, not a person");
    if (subject.eliminationIn)
        heading << tr("elimination only");
    heading_->setText(heading.join(QStringLiteral(" · ")));

    // A change to the subject leaves the same print on show.
    const SampleId chosen = currentSample() ? currentSample()->id : -1;
    tileSamples_ = arrangedAsHands(std::move(holdings.samples), holdings.missing);
    subjectDetails_ = std::move(holdings.details);
    std::vector<PrintEntry> entries;
    entries.reserve(tileSamples_.size());
    for (const Sample& sample : tileSamples_)
        entries.push_back(
            {sample.id, positionName(sample.position), tileRemark(sample, holdings.missing), {}, {}});
    tiles_->setEntries(std::move(entries));
    auto first = std::ranges::find(tileSamples_, chosen, &Sample::id);
    if (first == tileSamples_.end())
        first = std::ranges::find_if(tileSamples_, &Sample::id);
    tiles_->setCurrentEntry(first == tileSamples_.end() ? 0 : static_cast<int>(first - tileSamples_.begin()));
}

void SubjectPanel::showSample() {
    if (const Sample* sample = currentSample())
        presenter_.show({.casePath = workbench_.casePath(), .sample = sample->id});
    else
        presenter_.clear(tiles_->entries().empty() ? QString() : tr("No print of this finger is enrolled."));
    listDetails();
    emit currentSampleChanged();
}

void SubjectPanel::listDetails() {
    details_->clear();
    const auto add = [this](const QString& title, const QString& value) {
        auto* item = new QTreeWidgetItem(details_, {title, value});
        item->setToolTip(1, plainToolTip(value));
        item->setSizeHint(1, {0, fontMetrics().height() + 5});
    };
    if (const Sample* sample = currentSample()) {
        add(tr("Position"), positionName(sample->position));
        if (sample->quality)
            add(tr("Quality"), tr("%1 of 100").arg(*sample->quality));
        if (sample->quality && !isIris(sample->position)) {
            add(tr("Minutiae"), QString::number(sample->minutiaCount));
            add(tr("Pattern"), patternName(sample->pattern));
        }
        const QString size = tr("%1 × %2 pixels").arg(sample->size.width()).arg(sample->size.height());
        add(tr("Size"), sample->ppi > 0 ? tr("%1 at %L2 ppi").arg(size).arg(sample->ppi) : size);
        if (sample->card)
            add(tr("Cut from"), tr("%1, block %2").arg(cardName(*sample->card)).arg(codeOf(sample->block)));
        else if (sample->cut)
            add(tr("Cut from"), positionName(sample->block));
        add(tr("Original"), sample->fileName);
        add(tr("SHA-256"), toHex(sample->sha256));
        add(tr("Enrolled (UTC)"), utcText(sample->added));
    }
    for (const auto& [key, value] : subjectDetails_)
        add(detailTitle(key), detailText(value));
}

} // namespace whorl
