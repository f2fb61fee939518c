#pragma once

#include "core/audit/timestamp.h"
#include "core/model/finding.h"
#include "core/rules/rule.h"

#include <cstdint>
#include <map>

namespace assayer::importers {

class LooseJson;

/// A stretch of a file, counted from its start.
struct Extent {
    std::size_t offset = 0;
    std::size_t length = 0;
    bool inBytes = false; ///< Otherwise in the unit of the report's columns.
};

/// A place as another engine gave it. The extent stands in for lines that it did not give.
struct ReportedPlace {
    Location location;
    std::optional<Extent> extent;
};

struct ReportedStep {
    ReportedPlace place;
    std::string label;
    std::string code;
};

/// A finding as another engine gave it.
struct ReportedFinding {
    Finding finding;   ///< Its `excerpt` holds the lines around the place.
    std::string quote; ///< Exactly the text that it is about, where the engine says so.
    /// The excerpt reaches this many lines to each side of the place. Zero where that is not known.
    int excerptReach = 0;
    std::optional<Extent> extent; ///< Of its own place.
    std::vector<ReportedPlace> related;
    std::vector<ReportedStep> steps;
    /// What it is about, where its engine is one of Assayer's own clients. Otherwise the engine's words must tell.
    std::optional<std::vector<rules::Cause>> causes;
    bool verified = false; ///< Its place has been checked against the bundle already.
    /// Its rule is classed as one on secrets that are written out. Otherwise the engine's words must tell.
    bool secret = false;
    bool amongSkills = false; ///< It is about several skills together, which its message names.
    bool elsewhere = false;   ///< Its place may be another skill's, however well the path fits a file of this one.
};

/// What one engine said of one skill.
struct Report {
    std::string engine;
    std::string title;
    std::string engineVersion;
    std::optional<audit::Time> time;
    std::string summary;
    std::vector<std::string> remarks;
    std::vector<ReportedFinding> findings;
    std::size_t statedCount = 0; ///< How many findings the report says that the engine had.
    bool unfinished = false;     ///< The engine says that it did not finish.
    std::string overviewSummary;
    std::string overviewGuidance;

    // What it tells of the bundle that was scanned, each where known.
    std::string skillName;
    std::string skillTitle; ///< As a registry shows it: "x402 Compute".
    std::string skillVersion;
    std::string root;
    std::map<std::string, std::uint64_t> fileSizes;
    std::string archiveSha256; ///< Of the zip that a registry made of it.
    bool aboutServer = false;  ///< `skillName` is that of an MCP server.
    /// It can hold the findings of several skills under paths that do not tell the skills apart.
    bool mayMixSkills = false;
    bool countsUtf16Columns = false;
};

/// Detects the format, and returns one report for each engine and skill in it. Throws `Error`, which says why, when
/// the bytes are no report.
std::vector<Report> readReports(std::string_view bytes);

/// How VirusTotal's vendors judged one file.
struct VendorCounts {
    int malicious = 0;
    int suspicious = 0;
    int clean = 0; ///< Harmless or undetected.

    int total() const { return malicious + suspicious + clean; }
};

/// Reads the counts from the `last_analysis_stats` of VirusTotal's answer.
VendorCounts vendorCountsOf(const LooseJson& stats);
/// "66/66 vendors flagged this skill as clean."
std::string skillVerdict(const VendorCounts& counts);
/// Absent where no vendor objects. It has no place.
std::optional<Finding> detectionOf(const VendorCounts& counts);

/// What VirusTotal's language model made of a file.
struct CodeInsight {
    std::string verdict; ///< "benign", "suspicious" or "malicious". Empty where it only describes the file.
    std::string analysis;

    bool empty() const { return verdict.empty() && analysis.empty(); }
    std::string sentence() const;
    /// Absent unless it objects. It has no place.
    std::optional<Finding> finding() const;
};

/// From an item of the `crowdsourced_ai_results` in VirusTotal's answer, or from ClawHub's copy of one.
CodeInsight codeInsightOf(const LooseJson& result);

} // namespace assayer::importers
