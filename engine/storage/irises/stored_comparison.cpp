#include "engine/storage/irises/stored_comparison.h"

#include "engine/core/packed.h"

namespace whorl {

Bytes encodeIrisComparison(const IrisComparison& comparison) {
    Bytes bytes{irisComparisonLayout};
    pack(bytes, comparison.queryOutline);
    pack(bytes, comparison.knownOutline);
    pack(bytes, comparison.radians);
    pack<std::int32_t>(bytes, comparison.comparedBits);
    pack<std::int32_t>(bytes, comparison.differingBits);
    pack<std::uint8_t>(bytes, comparison.agreement.width());
    pack<std::uint8_t>(bytes, comparison.agreement.height());
    packAll(bytes, comparison.agreement.cells());
    packAll<KeyPointPair>(bytes, comparison.keyPoints);
    return bytes;
}

IrisComparison decodeIrisComparison(ByteView blob) {
    IrisComparison comparison;
    unpack<std::uint8_t>(blob);
    comparison.queryOutline = unpack<IrisOutline>(blob);
    comparison.knownOutline = unpack<IrisOutline>(blob);
    comparison.radians = unpack<float>(blob);
    comparison.comparedBits = unpack<std::int32_t>(blob);
    comparison.differingBits = unpack<std::int32_t>(blob);
    const int width = unpack<std::uint8_t>(blob);
    comparison.agreement = {width, unpack<std::uint8_t>(blob)};
    unpackAll(blob, comparison.agreement.cells());
    while (!blob.empty())
        comparison.keyPoints.push_back(unpack<KeyPointPair>(blob));
    return comparison;
}

} // namespace whorl
