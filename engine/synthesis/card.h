#pragma once

#include "engine/core/card_layout.h"
#include "engine/synthesis/finger.h"

#include <array>
#include <map>

// Generated ten-print cards, as a flatbed scanner sees them. The same seeds give the same page.
namespace whorl {

/// One person's inked prints. Making them takes about a second; drawing a card from them, a fraction of one.
struct InkedHands {
    /// The fingers are GeneratedFinger(10 × person + 1) and the next nine. Each `touch` is another sitting.
    explicit InkedHands(std::uint64_t person, std::uint64_t touch = 0, float damage = 0.3F);

    /// At 500 ppi, on white; by finger, from 0.
    std::array<GreyImage, 10> rolled;
    std::array<GreyImage, 10> plain;
};

struct CardFaults {
    /// The finger that was rolled in a block, where it is not that block's own; Unknown leaves the block
    /// empty.
    std::map<Position, Position> rolled = {};
    /// In no impression.
    std::vector<Position> amputated = {};
    /// Each hand's plain impressions are in the other's blocks.
    bool plainHandsSwapped = false;
    /// Blocks whose ink has run, so that they show no ridges.
    std::vector<Position> smudged = {};
    /// The furthest that a rolled print lies from its block's middle, in inches. From 0.2 it crosses a line.
    float stray = 0.3F;
    bool punched = true;
    bool writtenOn = true;
};

struct CardScanning {
    double ppi = workingPpi;
    /// Clockwise.
    float radians = 0;
    int lid = 245;
    /// How much of the card lies beyond the left edge of the glass, in inches.
    float cutOff = 0;
};

struct GeneratedCard {
    GreyImage page;
    /// By block, in the page's pixels: the middle of its printed box, and of its print if it has one.
    std::map<Position, Point> boxCentres;
    std::map<Position, Point> printCentres;
    /// By finger: the middle of its plain impression.
    std::map<Position, Point> plainCentres;
};

/// `label` is written in the header. Without hands the card is blank.
GeneratedCard generateCard(const CardLayout& layout, const InkedHands* hands, const std::string& label,
                           std::uint64_t seed, const CardFaults& faults = {},
                           const CardScanning& scanning = {});

/// The back of a card: paragraphs, a few rules and pictures of patterns.
GreyImage generateCardBack(const CardLayout& layout, const InkedHands& hands, std::uint64_t seed,
                           const CardScanning& scanning = {});

} // namespace whorl
