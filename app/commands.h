#pragma once

#include "core/editing/library.h"
#include "core/model/project.h"
#include "core/studies/risk.h"

#include <string>
#include <vector>

namespace rackatlas {

struct ImportRequest {
    std::vector<std::string> files;
    std::string kind;
    std::string sheet;
    /// Each is "HEADING=KEY".
    std::vector<std::string> columns;
    std::string decimal;
    std::string dates;
};

/// What the command line asked for.
struct Request {
    std::string project;
    std::string scenario;
    std::string month;
    std::string site;
    std::string figure;
    std::string output;
    std::string hall;
    std::string rackType;
    std::string from;
    std::string to;
    std::vector<std::string> cut;
    std::string language;
    std::string units;
    std::optional<std::string> paper;
    /// With commas between them.
    std::optional<std::string> sections;
    std::optional<std::string> logo;
    std::optional<std::string> table;
    std::vector<std::string> failed;
    std::optional<double> cellSize;
    ImportRequest import;
    int racks = 1;
    long long samples = usualSamples;
    long long seed = 1;
    double seconds = 10;
    bool frontier = false;
    bool json = false;
    bool deck = false;
};

/// The atlas and the built-in catalogue, loaded when first needed.
const Library& builtInLibrary();

// These throw InputError.
/// The request's project. Its scenario becomes empty if that is the name of the base.
Project projectOf(Request& request);
/// None if the request names none.
std::optional<YearMonth> monthOf(const Request& request);
/// The plan of the request's project and scenario. With a month, it holds what stands then.
Plan planOf(const Request& request);
/// Likewise its results.
std::shared_ptr<const Results> resultsOf(const Request& request);

/// From "SITE/HALL".
ObjectId hallAt(const Plan& plan, const std::string& name);

// Each gives the exit code, or throws InputError.
int runEval(const Request& request);
int runCheck(const Request& request);
int runExplain(const Request& request);
int runFit(const Request& request);
int runRoute(const Request& request);
int runCosts(const Request& request);
int runRisk(const Request& request);
int runCompare(const Request& request);
int runPlace(const Request& request);
int runAirflow(const Request& request);
int runImport(const Request& request);
int runConvert(const Request& request);
int runReport(const Request& request);
int runWindow(const Request& request);

} // namespace rackatlas
