// fault_marker CASE: marks up M2, freezes it and pairs it with S2's print, from wherever an earlier run
// stopped. Like the window, it opens the case for each edit and makes the same calls. It prints each edit
// once it is saved.
#include "engine/workflows/examination/analysis.h"
#include "engine/workflows/examination/evaluation.h"

#include <iostream>

namespace {

using namespace whorl;

/// Returns what it has added, or nothing once all is there.
std::string makeNextEdit(Case& target) {
    constexpr std::size_t pointCount = 10;
    const auto placeOf = [](std::size_t point) { return Point{40 + 9.5F * static_cast<float>(point), 100}; };
    const Mark mark = openMark(target, requireMark(target, "M2").id);
    const Analysis& analysis = workingAnalysis(mark);
    if (const std::size_t marked = analysis.content.markup.points.size(); marked < pointCount) {
        AnalysisContent content = analysis.content;
        content.markup.points.push_back({placeOf(marked)});
        content.value = MarkValue::OfValue;
        saveAnalysis(target, mark.sample.id, content, analysis.content);
        return "point " + std::to_string(marked);
    }
    if (analysis.frozen.isNull()) {
        freezeAnalysis(target, mark.sample.id);
        return "frozen";
    }
    const SampleId print = samplesOfSubject(target, requireSubject(target, "S2").id).at(0).id;
    const PrintComparison* comparison = ownComparison(mark, print);
    std::vector<PointPair> pairs = comparison ? comparison->pairs : std::vector<PointPair>();
    const std::size_t paired = pairs.size();
    if (paired == pointCount)
        return {};
    pairs.push_back({placeOf(paired), placeOf(paired)});
    saveComparison(target, mark.sample.id, print, pairs, false);
    return "pair " + std::to_string(paired);
}

} // namespace

int main(int argc, char** argv) try {
    while (argc == 2) {
        Case target(QString::fromLocal8Bit(argv[1]));
        const std::string edit = makeNextEdit(target);
        if (edit.empty())
            return 0;
        std::cout << R"({"saved": ")" << edit << "\"}\n" << std::flush;
    }
    return 2;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
