#pragma once

#include "widgets/canvas/print_canvas.h"

class QLabel;

namespace whorl {

struct Pairing {
    /// Takes the query onto the known print.
    Alignment alignment;
    /// Of equal length: the two minutiae of each pair.
    std::vector<Minutia> query;
    std::vector<Minutia> known;
    /// For two irises, in place of the rest.
    std::optional<IrisComparison> irises = {};
};

/// A query and a known print side by side: one scale, the known print turned to fit, moving as one, each
/// with a ghost of the pointer in the other.
class LinkedPanes : public QWidget {
    Q_OBJECT
public:
    explicit LinkedPanes(QWidget* parent = nullptr);

    PrintCanvas& query() const { return *query_; }
    PrintCanvas& known() const { return *known_; }
    void setQueryCaption(const QString& caption);
    void setKnownCaption(const QString& caption);

    /// Shows a known print against the query, whose view stays as it is.
    void showKnown(std::shared_ptr<const PrintScene> scene, const Pairing& pairing);
    /// Changes how the two lie on each other, without numbering anything. `pairs` lead from the query to the
    /// known print, and steer the ghost.
    void setFit(const Alignment& alignment, std::vector<QLineF> pairs);
    const QTransform& toQuery() const { return toQuery_; }
    void clearKnown(const QString& message);

    /// Unlinked panes move separately. Linking them again brings the known print back to fit.
    void setLinked(bool linked);
    void setTurnedToFit(bool turned);

private:
    static QWidget* makePane(QLabel* caption, PrintCanvas* canvas);
    bool bothShown() const { return query_->scene() && known_->scene(); }
    void pairIrises(const IrisComparison& irises);
    void knownFollows();
    void queryFollows();
    void showGhost(std::optional<QPointF> place, bool inQuery);

    PrintCanvas* query_;
    PrintCanvas* known_;
    QLabel* queryCaption_;
    QLabel* knownCaption_;
    /// Take the query's scene to the known print's, and back.
    QTransform toKnown_;
    QTransform toQuery_;
    double radians_ = 0;
    /// Of the known scene to the query's: 1, but for irises, which are shown at one size.
    double scale_ = 1;
    /// From each paired minutia of the query to its partner.
    std::vector<QLineF> pairs_;
    bool linked_ = true;
    bool turnedToFit_ = true;
    bool arranging_ = false;
};

} // namespace whorl
