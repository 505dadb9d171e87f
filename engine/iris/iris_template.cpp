#include "engine/iris/iris_template.h"

#include "engine/core/packed.h"

namespace whorl {

Bytes packIrisTemplate(const Iris& iris) {
    Bytes bytes;
    pack(bytes, iris.outline);
    pack(bytes, iris.code.redundancy);
    pack(bytes, iris.code.bits);
    pack(bytes, iris.code.mask);
    return bytes;
}

IrisTemplate unpackIrisTemplate(ByteView bytes) {
    IrisTemplate made{unpack<IrisOutline>(bytes), {}};
    made.code.redundancy = unpack<float>(bytes);
    unpackAll<std::uint64_t>(bytes, made.code.bits);
    unpackAll<std::uint64_t>(bytes, made.code.mask);
    return made;
}

} // namespace whorl
