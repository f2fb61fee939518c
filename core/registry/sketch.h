#pragma once

#include "core/bundle/bundle.h"

#include <cstdint>

/// Bundles are compared as sets of lines: those of their manifests, and those of all their text.
namespace assayer::registry {

/// The smallest hashes of a set of lines, which are a fair sample of it. Two samples tell how alike their sets are.
struct Sample {
    std::uint32_t lines = 0;           ///< How many the whole set has.
    std::vector<std::uint32_t> hashes; ///< Ascending.

    bool operator==(const Sample&) const = default;
};

struct Sketch {
    Sample manifest;
    Sample whole;

    bool operator==(const Sketch&) const = default;
};

/// True for the files in which a registry says who published a bundle and when. Every copy has its own.
bool isRegistryRecord(std::string_view path);

/// With every line, so that comparisons are exact.
Sketch fullSketchOf(const bundle::Bundle& bundle);
/// With at most 64 lines in each sample.
Sketch shortened(Sketch sketch);

/// The share of lines in common, from 0 to 1. The manifests count for half, so that neither a library that two skills
/// ship nor a large file that a copy adds decides it.
double similarityOf(const Sketch& left, const Sketch& right);

/// Compares one full sketch with many short ones, faster and more closely than `similarityOf` would.
class Probe {
public:
    explicit Probe(Sketch full);

    double similarityTo(const Sketch& other) const;

private:
    double shareOf(const Sample& mine, const Sample& theirs) const;

    Sketch full_;
    std::vector<bool> seen_; ///< By the low bits of each hash.
};

std::string bytesOf(const Sketch& sketch);
/// Reuses the room of `sketch`. False for bytes that `bytesOf` could not have written.
bool readSketch(std::string_view bytes, Sketch& sketch);

} // namespace assayer::registry
