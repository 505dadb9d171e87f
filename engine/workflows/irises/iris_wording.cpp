#include "engine/workflows/irises/iris_wording.h"

#include "engine/workflows/internal/text.h"

namespace whorl {
namespace {

bool isSearchedIris(const SearchedPrint& print) {
    return isIris(print.position);
}

} // namespace

QString irisMethodName(IrisMethod method) {
    switch (method) {
    case IrisMethod::Surf:
        return WorkflowText::tr("SURF key points");
    case IrisMethod::Sift:
        return WorkflowText::tr("SIFT key points");
    case IrisMethod::Glrlm:
        return WorkflowText::tr("Run lengths (GLRLM)");
    default:
        return WorkflowText::tr("Iris codes");
    }
}

QString fusionName(Fusion fusion) {
    return fusion == Fusion::Union        ? WorkflowText::tr("Union of lists")
           : fusion == Fusion::IndexCodes ? WorkflowText::tr("Index codes")
                                          : WorkflowText::tr("Combined score");
}

QString evidenceText(const PrintMatch& match, const SearchOptions& options) {
    if (!isIris(match.position) && !match.iris)
        return WorkflowText::tr("%1 paired").arg(match.pairs.size());
    if (!match.iris || options.irisMethod == IrisMethod::Glrlm)
        return {};
    if (options.irisMethod != IrisMethod::Code)
        return WorkflowText::tr("%1 key points").arg(match.iris->keyPoints.size());
    const int compared = match.iris->comparedBits;
    return WorkflowText::tr("%1% of %L2 bits agree")
        .arg(qRound(100.0 * (compared - match.iris->differingBits) / std::max(compared, 1)))
        .arg(compared);
}

QString countedSamples(const SavedSearch& search, std::int64_t count) {
    const bool irises = std::ranges::all_of(search.prints, isSearchedIris);
    if (searchesIrises(search) && !irises)
        return WorkflowText::tr("%L1 prints and irises").arg(count);
    if (count == 1)
        return searchesIrises(search) ? WorkflowText::tr("one iris") : WorkflowText::tr("one print");
    return (searchesIrises(search) ? WorkflowText::tr("%L1 irises") : WorkflowText::tr("%L1 prints"))
        .arg(count);
}

bool searchesIrises(const SavedSearch& search) {
    return std::ranges::any_of(search.prints, isSearchedIris);
}

QString ownRankText(const PrintMatch& match) {
    return match.ownRank > 0 ? QString::number(match.ownRank) : QStringLiteral("–");
}

} // namespace whorl
