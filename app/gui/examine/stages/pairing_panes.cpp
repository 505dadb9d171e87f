#include "app/gui/examine/stages/pairing_panes.h"

#include "engine/examination/marked_features.h"
#include "engine/workflows/examination/evaluation.h"
#include "widgets/canvas/canvas_controls.h"
#include "widgets/markup/pair_editor.h"

namespace whorl {
namespace {

/// Within a ridge's spacing, in pixels at 500 ppi, two places are one point.
constexpr float samePoint = 9;

/// None for a mark that cannot be searched: prints are then shown upright, until points are paired by hand.
std::vector<PrintFeatures> readingsOf(const MarkStudy& study, const Sample& mark,
                                      const AnalysisContent& content) try {
    if (!whyNotExtracted(mark, content).isEmpty())
        return {};
    return searchReadings(study.features, mark, content, usualFeatures(content.markup));
} catch (const Error&) {
    return {};
}

} // namespace

PairingPanes::PairingPanes(Casework& casework, MarkRenderer& renderer)
    : casework_(casework),
      renderer_(renderer),
      picture_(query()),
      editor_(new PairEditor(*this)),
      known_(casework.workbench()) {
    query().setAccessibleName(tr("Mark"));
    known().setAccessibleName(tr("Known print"));
    casework.workbench().canvasControls().attach(query());
    casework.workbench().canvasControls().attach(known());
    connect(&known_, &KnownPrints::loaded, this, &PairingPanes::outdated);
    connect(editor_, &PairEditor::edited, this, &PairingPanes::setPairs);
}

void PairingPanes::forget() {
    known_.setMark({});
    fitted_ = {};
    print_ = 0;
    pairs_.clear();
    history_ = {};
    editor_->setPairs({});
    editor_->setMarkup({}, {});
    picture_.show({}, true, {});
    clearKnown({});
}

bool PairingPanes::presentMark(bool withSteps) {
    const Markup& markup = casework_.content().markup;
    renderer_.want(casework_.mark()->sample, casework_.content());
    const MarkScene& scene = renderer_.current();
    const bool bare = !casework_.mark()->sample.hasImage && scene.study;
    picture_.show(scene, withSteps, bare ? scene.study->features.minutiae : std::vector<Minutia>());
    // Without counts and notes, whose labels would be taken for those of pairs.
    editor_->setMarkup({markup.region, markup.points, markup.ridges}, scene.frame);
    if (!scene.study || !renderer_.settled())
        return false;
    if (fitted_ != std::pair(scene.study, markup)) {
        fitted_ = {scene.study, markup};
        known_.setMark(readingsOf(*scene.study, casework_.mark()->sample, casework_.content()));
        print_ = 0;
    }
    return true;
}

void PairingPanes::present(const std::vector<SampleId>& prints, const QString& message, bool withSteps) {
    const bool markReady = presentMark(withSteps);
    known_.want(markReady ? prints : std::vector<SampleId>());
    const KnownPrint* loaded = markReady && !prints.empty() ? known_.find(prints.front()) : nullptr;
    if (!loaded || !loaded->loaded.scene) {
        print_ = 0;
        pairs_.clear();
        history_ = {};
        editor_->setPairs({});
        return clearKnown(loaded ? loaded->loaded.problem : message);
    }
    const bool another = print_ != prints.front();
    print_ = prints.front();
    if (another) {
        history_ = {};
        showKnown(loaded->loaded.scene, {});
    } else if (known().scene() != loaded->loaded.scene.get()) {
        known().refineScene(loaded->loaded.scene);
    }
    if (std::vector<PointPair> stored = storedPairs(); another || stored != pairs_) {
        pairs_ = std::move(stored);
        editor_->setPairs(pairs_);
        fitToPairs(another);
    }
    if (!ownComparison(*casework_.mark(), print_))
        casework_.noteComparison(print_, {}, false);
}

std::vector<PointPair> PairingPanes::storedPairs() const {
    const Mark& mark = *casework_.mark();
    if (const PrintComparison* own = ownComparison(mark, print_);
        own && (!own->pairs.empty() || history_.canTravel(Travel::Undo)))
        return own->pairs;
    const auto latest =
        std::find_if(mark.conclusions.rbegin(), mark.conclusions.rend(), [this](const Conclusion& one) {
            return one.print == print_ && !sameExaminer(one.signature.examiner, operatorName());
        });
    return latest != mark.conclusions.rend() ? latest->pairs : std::vector<PointPair>();
}

void PairingPanes::fitToPairs(bool force) {
    const PrintMatch& match = known_.find(print_)->match;
    std::vector<Point> from, to;
    std::vector<QLineF> ties;
    for (const PointPair& pair : pairs_) {
        from.push_back(renderer_.current().frame.toWorking(pair.mark));
        to.push_back(pair.known);
        ties.emplace_back(toQPoint(from.back()), toQPoint(to.back()));
    }
    const Point middle = toPoint(query().scene()->bounds().center());
    if (force) {
        fit_ = match.alignment;
        if (match.pairs.empty()) {
            fit_ = {renderer_.current().radians, {}};
            fit_.shift = toPoint(known().scene()->bounds().center()) - fit_(middle);
        }
    }
    // While the fit is about right it stays, so that the print does not jump at every click.
    const bool astray = std::ranges::any_of(ties, [this](const QLineF& tie) {
        return length(fit_(toPoint(tie.p1())) - toPoint(tie.p2())) > 3 * samePoint;
    });
    if (from.size() > 1 && (force || astray))
        fit_ = fitPairs(from, to);
    else if (astray)
        fit_.shift = fit_.shift + to.front() - fit_(from.front());
    if (ties.empty() && !match.pairs.empty())
        ties.emplace_back(toQPoint(middle), toQPoint(fit_(middle)));
    setFit(fit_, std::move(ties));
}

void PairingPanes::setPairs(const std::vector<PointPair>& pairs) {
    if (print_ == 0 || pairs == pairs_)
        return;
    history_.remember(pairs_);
    casework_.noteComparison(print_, pairs, false);
}

void PairingPanes::travel(Travel way) {
    if (print_ != 0 && history_.canTravel(way))
        casework_.noteComparison(print_, history_.travel(way, pairs_), false);
}

int PairingPanes::suggestPairs() {
    if (print_ == 0)
        return 0;
    const MarkFrame frame = renderer_.current().frame;
    std::vector<PairedMinutiae> found = known_.find(print_)->match.pairs;
    // Numbered down the canvas, so that the eye can find a number.
    std::ranges::stable_sort(found, {}, [this](const PairedMinutiae& pair) {
        return query().toCanvas().map(toQPoint(pair.query.position)).y();
    });
    std::vector<PointPair> pairs = pairs_;
    for (const PairedMinutiae& minutiae : found) {
        PointPair pair{{}, minutiae.known.position, false, true};
        placeMarkEnd(pair, minutiae.query.position, 1, casework_.content().markup, frame);
        const auto clashes = [&](const PointPair& made) {
            return length(frame.toWorking(made.mark) - frame.toWorking(pair.mark)) < samePoint ||
                   length(made.known - pair.known) < samePoint;
        };
        if (std::ranges::none_of(pairs_, clashes))
            pairs.push_back(pair);
    }
    const auto added = static_cast<int>(pairs.size() - pairs_.size());
    setPairs(pairs);
    return added;
}

} // namespace whorl
