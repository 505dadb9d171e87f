// Writes the clean master prints that the models are trained on, as <seed>.pgm at 500 ppi.
#include "engine/synthesis/finger.h"

#include <filesystem>
#include <fstream>
#include <iostream>
#include <string>

namespace {

void writePgm(const std::filesystem::path& path, const whorl::GreyImage& image) {
    std::ofstream file(path, std::ios::binary);
    file << "P5\n" << image.width() << ' ' << image.height() << "\n255\n";
    file.write(reinterpret_cast<const char*>(image.cells().data()), std::ssize(image.cells()));
    if (!file.flush())
        throw std::runtime_error("cannot write " + path.string());
}

} // namespace

int main(int argc, char** argv) try {
    if (argc != 4) {
        std::cerr << "usage: generate_prints FOLDER FIRST_SEED COUNT\n";
        return 2;
    }
    const std::filesystem::path folder = argv[1];
    const std::uint64_t first = std::stoull(argv[2]);
    const std::uint64_t count = std::stoull(argv[3]);
    std::filesystem::create_directories(folder);
    for (std::uint64_t seed = first; seed < first + count; ++seed)
        writePgm(folder / (std::to_string(seed) + ".pgm"), whorl::GeneratedFinger(seed).master().image);
    return 0;
} catch (const std::exception& error) {
    std::cerr << "generate_prints: " << error.what() << '\n';
    return 1;
}
