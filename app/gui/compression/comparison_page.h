#pragma once

#include "app/gui/compression/codec_comparison.h"
#include "engine/plots/figures.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QMenu;
class QTabBar;

namespace whorl {

class ComparisonBar;
class FigureTableView;
class PaneGrid;
class PatchPanel;
class PlotView;

/// One print beside its reconstructions at equal bytes, with their figures, spectra and atoms.
class ComparisonPage : public QWidget {
    Q_OBJECT
public:
    explicit ComparisonPage(Workbench& workbench);

    CodecComparison& comparison() { return comparison_; }
    const CodecChoice& choice() const { return choice_; }
    void setDictionary(std::optional<Dictionary> dictionary);
    /// Sets the ratio, and makes the codec the one to flicker and wipe.
    void pointAt(const QString& codec, double ratio);
    /// Null until every codec is done.
    const std::shared_ptr<const Figures>& figures() const { return figures_; }
    void addMenuEntries(QMenu& menu) const;

signals:
    void figuresChanged();

private:
    void layOut();
    void applySettings();
    void showOriginal();
    void showPanes();
    void showPane(const QString& codec);
    void showFigures();
    void showSpectrum();
    void chooseCodec(const QString& codec);
    void explainPatchAt(QPointF place);
    void forgetPatch();

    CodecComparison comparison_;
    CodecChoice choice_;
    QString current_;
    std::shared_ptr<const Figures> figures_;
    std::vector<Plot> spectra_;
    ComparisonBar* bar_;
    PaneGrid* panes_;
    QLabel* facts_;
    FigureTableView* table_;
    QTabBar* spectrumKind_;
    PlotView* spectrum_;
    PatchPanel* patch_;
    QAction* explain_;
    /// Lets the slider come to rest before any work starts.
    QTimer settling_;
    QTimer flicker_;
    bool flickeredToOriginal_ = false;
    Task explaining_;
};

} // namespace whorl
