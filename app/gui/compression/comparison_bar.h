#pragma once

#include <QToolBar>

class QActionGroup;
class QMenu;
class QSlider;
class QSpinBox;

namespace whorl {

enum class ComparisonMode : std::uint8_t { SideBySide, Flicker, Wipe, Difference };

/// The ratio, the codecs, and the way that their reconstructions are set against the original.
class ComparisonBar : public QToolBar {
    Q_OBJECT
public:
    /// The actions' keys work while the focus is in `page`.
    explicit ComparisonBar(QWidget& page);

    int ratio() const;
    void setRatio(double ratio);
    QStringList codecs() const;
    void showCodec(const QString& codec);
    ComparisonMode mode() const;
    int gain() const;
    double wipe() const;
    void setWipe(double share);

    void addMenuEntries(QMenu& menu) const;
    /// Whether there is a print to compare.
    void setActive(bool active);

signals:
    /// The ratio or the codecs.
    void settingsChanged();
    /// The mode, the gain or the wipe.
    void lookChanged();

private:
    void addRatio();
    void addModes();
    void addCodecs();
    QAction* makePageAction(const QString& text, const QKeySequence& key);

    QWidget& page_;
    QSlider* slider_;
    QSpinBox* ratio_;
    QSpinBox* gain_;
    QSlider* wipe_;
    QActionGroup* modes_;
    QMenu* codecs_;
    QList<QAction*> ratioSteps_;
};

} // namespace whorl
