#include "core/model/catalog.h"
#include "core/workload/serving.h"
#include "core/workload/step_time.h"
#include "tests/core/validation/comparison.h"
#include "tests/support/files.h"

#include <algorithm>
#include <cmath>

namespace rackatlas::validation {
namespace {

constexpr std::array<std::pair<int, int>, 6> lengths{
    {{128, 128}, {500, 2000}, {1000, 1000}, {2048, 128}, {2048, 2048}, {5000, 500}}};

struct Published {
    const char* title;
    Shape shape;
    const char* accelerator;
    int gpus;
    /// Output tokens a second, at each of the lengths.
    std::array<double, lengths.size()> tokens;
};

constexpr Shape small{32, 4096, 32, 8, 14'336, true, 128'256};
constexpr Shape middling{80, 8192, 64, 8, 28'672, true, 128'256};
constexpr Shape large{126, 16'384, 128, 8, 53'248, true, 128'256};
constexpr std::array<Published, 6> published{{
    {"8B, 1 × H100", small, "h100-sxm", 1, {28'312, 17'660, 15'220, 3450, 9305, 3459}},
    {"8B, 1 × H200", small, "h200-sxm", 1, {27'911, 20'770, 17'744, 3538, 12'194, 3902}},
    {"70B, 2 × H100", middling, "h100-sxm", 2, {6378, 5222, 4205, 762, 3082, 898}},
    {"70B, 1 × H200", middling, "h200-sxm", 1, {3803, 3666, 2909, 442, 2003, 566}},
    {"405B, 8 × H100", large, "h100-sxm", 8, {3627, 3994, 2919, 453, 2296, 610}},
    {"405B, 8 × H200", large, "h200-sxm", 8, {3814, 4724, 3330, 456, 2948, 650}},
}};

} // namespace

Comparison inference()
{
    Comparison result;
    result.addHeading("Inference");
    result.addParagraph(
        "The most output tokens a second of Llama 3 in FP8, against NVIDIA's TensorRT-LLM 1.0 performance "
        "overview, by the tokens in and out. No constant is fitted to these runs: the model has those of "
        "training. The headroom for bursts comes off on top. The times to the first token and between tokens "
        "are not checked against measurements.");
    std::vector<std::string> headings{"Model"};
    for (const auto& [in, out] : lengths)
        headings.push_back(std::to_string(in) + " / " + std::to_string(out));
    result.addTable(headings);
    std::vector<double> errors;
    for (const Published& run : published) {
        const Accelerator& chip = entry(test::library().catalog.accelerators, run.accelerator);
        std::vector<std::string> cells{run.title};
        for (const auto& [in, out] : lengths) {
            const ServingTask task{run.shape,
                                   1.0 * in,
                                   1.0 * out,
                                   1,
                                   HUGE_VAL,
                                   chip.fp8Flops.value_or(0) * usualMatrixShare(chip.bf16Flops),
                                   chip.memory.value_or(DataSize{}) / oneByte,
                                   chip.memoryBandwidth.value_or(BitRate{}) * second / oneByte,
                                   chip.scaleUpBandwidth.value_or(BitRate{}) * second / oneByte / 2};
            const double ours = replicaOf(task, run.gpus).requestsPerSecond * out;
            const double theirs = run.tokens.at(cells.size() - 1);
            cells.push_back(errorOf(ours, theirs));
            errors.push_back(std::abs(ours / theirs - 1));
        }
        result.addLine(cells);
    }
    std::ranges::sort(errors);
    result.addParagraph("The median error is " + percent(errors[errors.size() / 2], 0) + ", and the largest " +
                        percent(errors.back(), 0) + ".");
    result.require(errors[errors.size() / 2] < 0.25 && errors.back() < 0.5, "tokens a second");
    return result;
}

} // namespace rackatlas::validation
