#include "core/workload/inference.h"

#include "core/workload/gpu_terms.h"
#include "core/workload/job_terms.h"
#include "core/workload/serving.h"
#include "core/workload/step_time.h"

#include <cmath>

namespace rackatlas {
namespace {

Term<Money> usualApiPrice(double parameters, const Exchange& exchange)
{
    constexpr std::array<std::pair<double, double>, 6> byBillions{
        {{4, 0.1}, {8, 0.2}, {21, 0.3}, {41, 0.8}, {80, 0.9}, {110, 1.8}}};
    const char* label = TR("Usual price of a million tokens");
    for (const auto& [most, price] : byBillions)
        if (std::round(parameters / 1e9) <= most)
            return exchange.usual(label, price * dollar, Measure::Money,
                                  TR("Together AI's list price for a model of its size, second-hand from LiteLLM"));
    return exchange.usual(label, 3.5 * dollar, Measure::Money, TR("Estimate for the largest open models"));
}

/// Fills in the GPU's part of the task, and gives the inputs that it read.
std::vector<AnyTerm> addGpu(ServingTask& task, const Accelerator& chip, const std::optional<Precision>& precision)
{
    const char* asH100 = TR("The catalogue does not state it, so it is an H100's");
    const bool narrow = precision.value_or(chip.fp8Flops ? Precision::Fp8 : Precision::Bf16) == Precision::Fp8;
    const Term<double> peak = narrow && chip.fp8Flops ? input(chip, chip.fp8Flops) : input(chip, chip.bf16Flops);
    const Term<double> share =
        input(chip, chip.matrixShare,
              usual(usualMatrixShare(chip.bf16Flops), TR("Fitted to published runs on its generation")));
    const Term<DataSize> memory = input(chip, chip.memory, usual(0.08 * terabyte, asH100));
    const Term<BitRate> bandwidth = input(chip, chip.memoryBandwidth, usual(3350 * gigabytePerSecond, asH100));
    const Term<BitRate> links = scaleUpBandwidthOf(chip);
    task.valueBytes = narrow ? 1 : 2;
    task.flops = *peak * *share;
    task.memory =
        *memory / oneByte; // as decimal: with the 7% more that training counts, it is further from measured runs
    task.memoryBandwidth = *bandwidth * second / oneByte;
    task.linkBandwidth = *links * second / oneByte / 2;
    const AnyTerm bytes{steps::leaf(TR("Bytes a weight"), task.valueBytes, Measure::Count,
                                    precision ? Origin::Typed : Origin::Default,
                                    precision ? "" : TR("FP8 where the GPU has it"))};
    return {bytes, peak, share, memory, bandwidth, links};
}

} // namespace

Inference inferenceOf(const Demand& demand, Duration roundTrip, const Catalog& catalog, const Exchange& exchange)
{
    const InferenceSettings& settings = demand.inference;
    const Accelerator& chip = entry(catalog.accelerators, demand.accelerator.value_or(""));
    const ModelTerms model = termsOfModel(demand);
    const Term<double> in = input(demand, settings.inputTokens);
    const Term<double> out = input(demand, settings.outputTokens);
    Inference result{.guessed = !chip.memory || !chip.memoryBandwidth,
                     .parameters = model.parameters,
                     .firstTokenTarget = input(demand, settings.firstToken),
                     .perTokenTarget = input(demand, settings.perToken)};

    ServingTask task{model.shape, *in, *out};
    task.mostPerToken = result.perTokenTarget.si();
    std::vector<AnyTerm> inputs = addGpu(task, chip, settings.precision);
    inputs.insert(inputs.begin(), {model.activeParameters, in, out, result.firstTokenTarget, result.perTokenTarget});
    const Replica replica = bestReplica(task, result.firstTokenTarget.si(), roundTrip.si);
    result.fits = replica.batch > 0;
    result.replicaGpus = worked(TR("GPUs in a replica"), 1.0 * replica.gpus,
                                TR("Of 1 to 64, the number that answers the most requests for each GPU within both "
                                   "targets, and leaves time for "
                                   "the round trip."),
                                inputs, Measure::Count);
    result.batch = worked(TR("Requests at once"), std::max(1.0, replica.batch),
                          TR("As many as the memory beside the weights holds, and the time for each token allows."),
                          {result.replicaGpus, result.perTokenTarget}, Measure::Count);
    result.firstToken = worked(TR("First token, without the round trip"), replica.firstToken * second,
                               TR("The step that is under way, and then the prompt, which is bound by arithmetic."),
                               {result.replicaGpus, result.batch, in}, Measure::Delay);
    result.perToken = worked(
        TR("Time for each token"), replica.perToken * second,
        TR("A step, which reads the weights and every request's cache, and the pauses for other requests' prompts."),
        {result.replicaGpus, result.batch, in, out}, Measure::Delay);
    const Term<double> most = worked(TR("Most requests a second for a replica"), replica.requestsPerSecond,
                                     TR("The requests at once, over the time for their prompts and all their steps."),
                                     {result.batch, result.perToken, out});
    result.replicaRequests =
        named(TR("Requests a second for a replica"), most * (literal(1) - input(demand, settings.headroom)));

    result.requestTokens = named(TR("Tokens in a request"), Measure::Count, in + out);
    const Term<Money> listed = usualApiPrice(*model.parameters, exchange);
    result.apiPrice =
        named(TR("API price of a million tokens"), (in * input(demand, settings.apiInputPrice, listed) +
                                                    out * input(demand, settings.apiOutputPrice, listed)) /
                                                       result.requestTokens);
    return result;
}

} // namespace rackatlas
