#include "app/gui/compression/patch_panel.h"

#include "engine/workflows/studies/codec_measures.h"
#include "widgets/canvas/image_pyramid.h"
#include "widgets/style/labels.h"

#include <QBoxLayout>
#include <QListWidget>

namespace whorl {
namespace {

constexpr int patchTileSide = 48;

/// Mid-grey is zero, and the strongest pixel is black or white.
QImage pictureOfAtom(const Grid<float>& shape) {
    const float strongest =
        std::abs(std::ranges::max(shape.cells(), {}, [](float value) { return std::abs(value); }));
    GreyImage picture(shape.width(), shape.height());
    std::ranges::transform(shape.cells(), picture.cells().begin(), [&](float value) {
        return std::lround(128 + 127 * value / std::max(strongest, 1e-6F));
    });
    return toQImage(picture);
}

QImage pictureOfPatch(const GreyImage& image, const PatchAccount& patch) {
    return QImage(image.row(0), image.width(), image.height(), image.width(), QImage::Format_Grayscale8)
        .copy(patch.x, patch.y, patch.base.width(), patch.base.height());
}

} // namespace

PatchPanel::PatchPanel() : heading_(plainLabel()), tiles_(new QListWidget) {
    heading_->setContentsMargins(8, 6, 8, 6);
    tiles_->setAccessibleName(tr("Atoms of the patch"));
    tiles_->setFrameShape(QFrame::NoFrame);
    tiles_->setViewMode(QListView::IconMode);
    tiles_->setMovement(QListView::Static);
    tiles_->setResizeMode(QListView::Adjust);
    tiles_->setSelectionMode(QListView::NoSelection);
    tiles_->setIconSize({patchTileSide, patchTileSide});
    tiles_->setGridSize({patchTileSide + 26, patchTileSide + fontMetrics().height() + 12});
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(heading_);
    column->addWidget(tiles_, 1);
    clear();
}

void PatchPanel::clear() {
    heading_->setText(
        tr("Click the print to see the atoms and coefficients that a sparse codec used there."));
    tiles_->clear();
}

void PatchPanel::showPatch(const QString& codec, const PatchAccount& patch, const GreyImage& original,
                           const GreyImage& decoded) {
    const QLocale locale;
    QString text = (patch.packedEdge ? tr("%1, edge pixels packed from (%2, %3). Atoms: %4. Bits: %5.")
                                     : tr("%1, patch at (%2, %3). Atoms: %4. Bits: %5."))
                       .arg(codecTitle(codec))
                       .arg(patch.x)
                       .arg(patch.y)
                       .arg(patch.atoms.size())
                       .arg(locale.toString(patch.bits, 'f', 1));
    if (patch.basis)
        text += u' ' + tr("Basis: %1.").arg(*patch.basis);
    heading_->setText(text);

    tiles_->clear();
    if (!patch.packedEdge) {
        addTile(pictureOfPatch(original, patch), tr("Original"), tr("The patch in the original"));
        addTile(pictureOfPatch(decoded, patch), tr("Decoded"), tr("The patch in the reconstruction"));
    }
    addTile(toQImage(patch.base), patch.basis ? tr("Predicted") : tr("Mean"),
            tr("What the atoms are added to"));
    for (const UsedAtom& atom : patch.atoms)
        addTile(pictureOfAtom(atom.shape),
                (atom.coefficient > 0 ? locale.positiveSign() : QString()) +
                    locale.toString(atom.coefficient, 'f', 1),
                tr("Atom %1, with its coefficient in grey levels").arg(atom.index));
}

void PatchPanel::addTile(const QImage& picture, const QString& text, const QString& explanation) {
    const int side = qRound(patchTileSide * devicePixelRatio());
    QPixmap tile = QPixmap::fromImage(picture.scaled(side, side));
    tile.setDevicePixelRatio(devicePixelRatio());
    (new QListWidgetItem(tile, text, tiles_))->setToolTip(explanation);
}

} // namespace whorl
