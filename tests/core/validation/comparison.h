#pragma once

// The sections of docs/validation.md. Each compares a model with figures from outside the project.

#include "core/evaluation/results.h"

#include <map>

namespace rackatlas::validation {

struct Comparison {
    /// Markdown.
    std::string text;
    /// What lies outside its bound.
    std::vector<std::string> failures;

    void addHeading(const std::string& title);
    void addParagraph(const std::string& words);
    void addTable(const std::vector<std::string>& headings);
    void addLine(const std::vector<std::string>& cells);
    void require(bool holds, const std::string& what);
};

/// Thrown for a file that ../shared/data lacks.
struct NoReference {
    std::string name;
};

using Record = std::map<std::string, std::string>;

std::string referencePath(const std::string& name);
std::vector<Record> referenceTable(const std::string& name);
double numberIn(const Record& record, const std::string& column);

std::string decimal(double value, int decimals);
/// With its sign.
std::string difference(double value, int decimals);
std::string percent(double share, int decimals = 1);
/// "+1.2%"
std::string errorOf(double ours, double reference);

/// Those with a weather file in ../shared/data.
struct City {
    const char* name;
    const char* file;
    GeoPoint at;
    /// ASHRAE's.
    const char* zone;
};
std::span<const City> cities();

Comparison wetBulb();
Comparison chillers();
Comparison coolant();
Comparison ups();
Comparison pueAndWue();
Comparison mechanicalLoad();
Comparison binning();
Comparison climate();
Comparison network();
Comparison trainingSteps();
Comparison inference();
Comparison money();
Comparison placement();

} // namespace rackatlas::validation
