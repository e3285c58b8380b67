#include "app/command_line.h"

#include "app/commands.h"
#include "core/model/text.h"
#include "widgets/theme/translation.h"

#include <CLI/CLI.hpp>
#include <QCoreApplication>

#include <iostream>

namespace rackatlas {
namespace {

constexpr int badInput = 2;
constexpr int fault = 3;

struct Command {
    CLI::App* parser;
    int (*run)(const Request&);
};

void addProject(CLI::App& parser, Request& request, bool required)
{
    parser.add_option("PROJECT", request.project, "A .rackatlas file, a .json plan or example:NAME")
        ->required(required);
    parser.add_option("--scenario", request.scenario, "Use this scenario instead of the base plan")->type_name("NAME");
    parser.add_option("--month", request.month, "Use the state in this month instead of the full build-out")
        ->type_name("YYYY-MM");
}

void addWordOptions(CLI::App& parser, Request& request, const std::string& usualLanguage, const std::string& usualUnits)
{
    std::vector<std::string> keys;
    for (const Translation& translation : translations())
        keys.emplace_back(translation.key);
    parser.add_option("--language", request.language, usualLanguage)->check(CLI::IsMember(keys))->type_name("");
    parser.add_option("--units", request.units, usualUnits)->check(CLI::IsMember({"metric", "us"}))->type_name("");
}

void addReportOptions(CLI::App& parser, Request& request)
{
    addWordOptions(parser, request, "English if left out", "For .pdf and .html; metric if left out");
    parser.add_option("-o,--output", request.output, "The .pdf, .html, .csv or .xlsx file to write")->required();
    const auto add = [&parser](const char* name, std::optional<std::string>& value, const char* kind,
                               const char* help) {
        parser.add_option_function<std::string>(
                  name, [&value](const std::string& given) { value = given; }, help)
            ->type_name(kind);
    };
    parser.add_flag("--deck", request.deck, "For .pdf: the saved views as 16:9 slides, instead of the report");
    add("--paper", request.paper, "SIZE", "For .pdf: a4 or letter; the locale's if left out");
    add("--sections", request.sections, "LIST",
        "For .pdf and .html: some of cover, contents, summary, map, sites, 3d, air, energy, network, costs, coverage, "
        "placement, comparison, findings, assumptions and method, with commas between them; all if left out");
    add("--logo", request.logo, "FILE", "For .pdf and .html: a PNG or a JPEG for the cover, instead of the project's");
    add("--table", request.table, "NAME",
        "For .csv: sites, halls, links, jobs, demand, findings, scenarios, cash-flow or assumptions; sites if left "
        "out");
}

void addImportOptions(CLI::App& parser, ImportRequest& request)
{
    parser.add_option("FILE", request.files, "CSV, TSV, XLSX, ODS, GeoJSON, KML, KMZ, shapefile or GeoPackage")
        ->required();
    parser
        .add_option("--as", request.kind,
                    "sites, candidates, demand, hubs, links, racks, devices, feeds, prices, rtts or reference; guessed "
                    "if left out")
        ->type_name("KIND");
    parser.add_option("--sheet", request.sheet, "This sheet or layer; the first that suits if left out")
        ->type_name("NAME");
    parser
        .add_option("--column", request.columns,
                    "Read a column as this key, or with none leave it out; may be repeated")
        ->type_name("HEADING=KEY")
        ->allow_extra_args(false);
    parser.add_option("--decimal", request.decimal, "point or comma, for numbers such as 1,200")->type_name("MARK");
    parser.add_option("--dates", request.dates, "day-first or month-first, for dates such as 03/04/2027")
        ->type_name("ORDER");
}

std::vector<Command> addCommands(CLI::App& program, Request& request)
{
    std::vector<Command> commands;
    const auto add = [&](const char* name, const char* help, int (*run)(const Request&)) {
        CLI::App* parser = commands.emplace_back(Command{program.add_subcommand(name, help), run}).parser;
        addProject(*parser, request, true);
        return parser;
    };
    add("eval", "Print the figures", runEval)->add_flag("--json", request.json, "Print every figure, as JSON");
    add("check", "Print the findings; exit with 1 if one is an error or unknown", runCheck);
    add("explain", "Print how a figure came about", runExplain)
        ->add_option("FIGURE", request.figure, "Such as pue, or sites/Ashburn/cost_per_gpu_hour")
        ->required();
    CLI::App* fit = add("fit", "Say whether a hall takes more racks; exit with 1 unless it does", runFit);
    fit->add_option("--hall", request.hall, "The hall")->type_name("SITE/HALL")->required();
    fit->add_option("--rack-type", request.rackType, "An id from the catalogue")->type_name("ID")->required();
    fit->add_option("--racks", request.racks, "How many; 1 if left out")->type_name("N");
    fit->add_option("-o,--output", request.output, "Write the plan with the racks and the works to this file");
    fit->add_flag("--json", request.json, "Print the answer as JSON");
    CLI::App* route =
        add("route", "Print the delay, the flow and the worst cut between two sites; exit with 1 if no links join them",
            runRoute);
    route->add_option("FROM", request.from, "A site or a hub")->required();
    route->add_option("TO", request.to, "Another")->required();
    route->add_option("--cut", request.cut, "Do without this link and its conduit; may be repeated")
        ->type_name("LINK")
        ->allow_extra_args(false);
    route->add_flag("--json", request.json, "Print the answer as JSON");
    CLI::App* costs = add("costs", "Print the returns, the cash flow, and build against colocate and rent", runCosts);
    CLI::App* risk = add("risk", "Print how far the costs may stray, and what moves them most", runRisk);
    risk->add_option("--samples", request.samples, "How many to draw; 10000 if left out")->type_name("N");
    risk->add_option("--seed", request.seed, "The same seed gives the same samples; 1 if left out")->type_name("N");
    for (CLI::App* parser : {costs, risk}) {
        parser->add_option("--site", request.site, "This site alone")->type_name("NAME");
        parser->add_flag("--json", request.json, "Print the answer as JSON");
    }
    add("compare", "Print the scenarios side by side; with --scenario, that one and the base", runCompare)
        ->add_flag("--json", request.json, "Print every figure, as JSON");
    CLI::App* place = add("place", "Propose where capacity goes; --month is the month to plan for", runPlace);
    place->add_option("-o,--output", request.output, "Write the project with the proposal as a scenario to this file");
    place->add_option("--seconds", request.seconds, "Improve the first answer for so long; 10 if left out")
        ->type_name("N");
    place->add_flag("--frontier", request.frontier, "Add the annual cost at each of fifteen latency limits");
    place->add_flag("--json", request.json, "Print the answer as JSON");
    CLI::App* airflow = add("airflow", "Print the air temperatures in a hall", runAirflow);
    airflow->add_option("--hall", request.hall, "The hall")->type_name("SITE/HALL")->required();
    airflow->add_option("--fail", request.failed, "Do without this air handler, such as \"AHU 2\"; may be repeated")
        ->type_name("NAME")
        ->allow_extra_args(false);
    airflow->add_option("--cell-size", request.cellSize, "The side of a cell in metres; 0.3 if left out")
        ->type_name("M");
    airflow->add_option("-o,--output", request.output, "Write the field to this .vti file, for ParaView");
    airflow->add_flag("--json", request.json, "Print every rack and air handler, as JSON");
    addImportOptions(*add("import", "Add lists or GIS files to a .rackatlas file, which is made if absent", runImport),
                     request.import);
    add("convert", "Write the project as .rackatlas or .json, or its map as .geojson or .kml", runConvert)
        ->add_option("OUT", request.output, "The file to write")
        ->required();
    addReportOptions(*add("report", "Write a report, a table, or a workbook with live formulas", runReport), request);
    return commands;
}

/// A first word that is neither a command nor a file's name is most likely a misspelt command.
void checkFirstWord(const std::string& word, const std::vector<Command>& commands)
{
    if (word.empty() || word.starts_with('-') || word.find_first_of("./\\:") != std::string::npos)
        return;
    std::vector<std::string> names;
    for (const Command& command : commands)
        if (names.emplace_back(command.parser->get_name()) == word)
            return;
    throw unknown(TR("command"), word, names);
}

void checkLeftovers(const CLI::App& parser)
{
    const std::vector<std::string> words = parser.remaining();
    if (words.empty())
        return;
    if (!words.front().starts_with('-'))
        throw InputError(text(TR("\"%1\" is one argument too many; see rackatlas --help"), excerpt(words.front())));
    std::vector<std::string> names;
    for (const CLI::Option* option : parser.get_options())
        for (const std::string& name : option->get_lnames())
            names.push_back("--" + name);
    throw unknown(TR("option"), words.front(), names);
}

int parseAndRun(int argc, char** argv)
{
    CLI::App program("RackAtlas plans GPU infrastructure: power, cooling, cost and bandwidth.\nWithout a command it "
                     "opens the window.",
                     "rackatlas");
    Request request;
    program.allow_extras()->require_subcommand(0, 1);
    program.set_version_flag("--version", "RackAtlas " + QCoreApplication::applicationVersion().toStdString());
    addProject(program, request, false);
    addWordOptions(program, request, "Of the window, in place of its setting",
                   "Of the window, in place of its setting");
    const std::vector<Command> commands = addCommands(program, request);
    checkFirstWord(argc > 1 ? argv[1] : "", commands);
    try {
        program.parse(argc, argv);
    } catch (const CLI::Success& answer) {
        return program.exit(answer);
    } catch (const CLI::ParseError& error) {
        throw InputError(text(TR("%1; see rackatlas --help"), std::string(error.what())));
    }
    checkLeftovers(program);
    for (const Command& command : commands) {
        if (command.parser->parsed()) {
            checkLeftovers(*command.parser);
            return command.run(request);
        }
    }
    return runWindow(request);
}

} // namespace

int runCommandLine(int argc, char** argv)
{
    try {
        const int status = parseAndRun(argc, argv);
        if (!std::cout.flush())
            throw InputError(text(TR("cannot write to standard output")));
        return status;
    } catch (const InputError& error) {
        std::cerr << "rackatlas: " << error.what() << '\n';
        return badInput;
    } catch (const std::exception& error) {
        std::cerr << "rackatlas: internal error: " << error.what() << '\n';
        return fault;
    }
}

} // namespace rackatlas
