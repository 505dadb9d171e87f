#include "app/gui/search/match_panes.h"

#include "app/gui/common/match_pairing.h"

namespace whorl {

MatchPanes::MatchPanes() : queryPresenter_(query()), knownPresenter_(known()) {}

void MatchPanes::showMatch(const SearchResult& result, int rank, const PrintMatch& match) {
    // Many pairs would say what a high score does.
    const Pairing pairing = result.blind ? Pairing{match.alignment, {}, {}} : pairingOf(match);
    showQuery(
        result.queryOrigin(match.queryPrint, match.mirrored), result.queryCaption(match.queryPrint),
        [this, pairing, origin = result.knownOrigin(match), caption = result.knownCaption(rank, match)] {
            if (!origin)
                return showNoKnown(caption, tr("This print has been removed from the case."));
            knownPresenter_.load(*origin, [this, pairing, caption](const LoadedPrint& loaded) {
                if (!loaded.scene)
                    return showNoKnown(caption, loaded.problem);
                setKnownCaption(caption);
                showKnown(loaded.scene, pairing);
            });
        });
}

void MatchPanes::showQueryAlone(const std::optional<PrintOrigin>& origin, const QString& caption,
                                const QString& why) {
    showNoKnown({}, why);
    showQuery(origin, caption, [] {});
}

void MatchPanes::clear() {
    showNoKnown({}, {});
    queryPresenter_.clear();
    setQueryCaption({});
}

void MatchPanes::showQuery(const std::optional<PrintOrigin>& origin, const QString& caption,
                           const std::function<void()>& afterwards) {
    if (origin && !queryPresenter_.shows(*origin)) {
        // The old candidate must never stand beside a new query.
        showNoKnown({}, known().scene() ? QString() : known().message());
        return queryPresenter_.show(*origin, [this, caption, afterwards](const LoadedPrint&) {
            setQueryCaption(caption);
            afterwards();
        });
    }
    if (!origin)
        queryPresenter_.clear(tr("This print has been removed from the case."));
    setQueryCaption(caption);
    afterwards();
}

void MatchPanes::showNoKnown(const QString& caption, const QString& why) {
    knownPresenter_.clear();
    clearKnown(why);
    setKnownCaption(caption);
}

} // namespace whorl
