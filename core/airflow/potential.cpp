#include "core/airflow/potential.h"

#include <Eigen/Cholesky>
#include <Eigen/IterativeLinearSolvers>
#include <algorithm>
#include <cmath>
#include <deque>

namespace rackatlas::air {
struct Outflows;
} // namespace rackatlas::air

namespace Eigen::internal {
template <>
struct traits<rackatlas::air::Outflows> : traits<SparseMatrix<double>> {};
} // namespace Eigen::internal

namespace rackatlas::air {

/// The passages as an operator for Eigen's solvers: times a potential, it gives what flows out of each node. A matrix
/// would hold them a second time, and on a large grid the solve waits for memory more than it computes.
struct Outflows : Eigen::EigenBase<Outflows> {
    using Scalar = double;
    using RealScalar = double;
    using StorageIndex = int;
    static constexpr int ColsAtCompileTime = Eigen::Dynamic;
    static constexpr int MaxColsAtCompileTime = Eigen::Dynamic;
    static constexpr bool IsRowMajor = false;

    const Passages* passages = nullptr;

    Eigen::Index rows() const { return passages->nodes(); }
    Eigen::Index cols() const { return passages->nodes(); }

    template <typename Values>
    auto operator*(const Eigen::MatrixBase<Values>& potential) const
    {
        return Eigen::Product<Outflows, Values, Eigen::AliasFreeProduct>(*this, potential.derived());
    }
};

} // namespace rackatlas::air

namespace Eigen::internal {

template <typename Values>
struct generic_product_impl<rackatlas::air::Outflows, Values, SparseShape, DenseShape, GemvProduct>
    : generic_product_impl_base<rackatlas::air::Outflows, Values,
                                generic_product_impl<rackatlas::air::Outflows, Values>> {
    template <typename Sums>
    static void scaleAndAddTo(Sums& sums, const rackatlas::air::Outflows& outflows, const Values& potential,
                              double factor)
    {
        for (int node = 0; node < outflows.passages->nodes(); ++node) {
            double out = 0;
            for (const rackatlas::air::Passage& passage : outflows.passages->lower.of(node)) {
                const double flow = factor * passage.conductance * (potential[node] - potential[passage.to]);
                out += flow;
                sums[passage.to] -= flow;
            }
            sums[node] += out;
        }
    }
};

} // namespace Eigen::internal

namespace rackatlas::air {
namespace {

using Matrix = Eigen::SparseMatrix<double, Eigen::RowMajor>;

double conductanceAt(const Passages& passages, int node)
{
    double sum = 0;
    for (const PassageLists* lists : {&passages.lower, &passages.higher})
        for (const Passage& passage : lists->of(node))
            sum += passage.conductance;
    return sum;
}

Matrix matrixOf(const Passages& passages)
{
    Matrix matrix(passages.nodes(), passages.nodes());
    matrix.reserve(passages.nodes() + 2 * std::ssize(passages.lower.all));
    for (int node = 0; node < passages.nodes(); ++node) {
        matrix.startVec(node);
        for (const Passage& passage : passages.lower.of(node))
            matrix.insertBack(node, passage.to) = -passage.conductance;
        matrix.insertBack(node, node) = conductanceAt(passages, node);
        const std::span<const Passage> higher = passages.higher.of(node);
        for (std::size_t index = higher.size(); index-- > 0;)
            matrix.insertBack(node, higher[index].to) = -higher[index].conductance;
    }
    matrix.finalize();
    return matrix;
}

/// One W-cycle, with a Gauss-Seidel sweep up the numbering before each descent and one down it after, which keeps it
/// symmetric. Blocks never straddle the containment, so its walls are seen at every level.
class Multigrid {
public:
    explicit Multigrid(const Passages& finest)
    {
        constexpr int fewNodes = 150;
        const Passages* passages = &finest;
        while (true) {
            Level& level = m_levels.emplace_back(*passages);
            if (passages->nodes() <= fewNodes)
                break;
            passages = &m_coarser.emplace_back(coarsened(*passages, level.parents));
        }
        Eigen::MatrixXd dense = Eigen::MatrixXd::Zero(passages->nodes(), passages->nodes());
        for (int node = 0; node < passages->nodes(); ++node) {
            dense(node, node) = conductanceAt(*passages, node);
            for (const Passage& passage : passages->lower.of(node))
                dense(node, passage.to) = -passage.conductance;
        }
        // The potential's level is free. This holds its mean at zero.
        dense.array() += dense.diagonal().mean() / passages->nodes();
        m_coarsest.compute(dense);
    }

    const Eigen::VectorXf& correctionFor(const Eigen::VectorXd& residual)
    {
        m_levels.front().sources = residual.cast<float>();
        cycle(0);
        return m_levels.front().values;
    }

private:
    struct Level {
        explicit Level(const Passages& own)
            : passages(own), ease(own.nodes()), sources(own.nodes()), values(own.nodes())
        {
            for (int node = 0; node < own.nodes(); ++node)
                ease[node] = static_cast<float>(1 / conductanceAt(own, node));
        }

        float gathered(float sum, std::span<const Passage> from) const
        {
            for (const Passage& passage : from)
                sum += passage.conductance * values[passage.to];
            return sum;
        }

        const Passages& passages;
        Eigen::VectorXf ease;
        Eigen::VectorXf sources;
        Eigen::VectorXf values;
        std::vector<int> parents;
    };

    void cycle(std::size_t depth)
    {
        Level& level = m_levels[depth];
        if (depth + 1 == m_levels.size()) {
            level.values = m_coarsest.solve(level.sources.cast<double>()).cast<float>();
            return;
        }
        Level& coarse = m_levels[depth + 1];
        const Passages& passages = level.passages;
        for (int node = 0; node < passages.nodes(); ++node)
            level.values[node] = level.ease[node] * level.gathered(level.sources[node], passages.lower.of(node));
        // After that sweep, all that is left over at a node is what its higher neighbours send.
        coarse.sources.setZero();
        for (int node = 0; node < passages.nodes(); ++node)
            coarse.sources[level.parents[node]] += level.gathered(0, passages.higher.of(node));
        cycle(depth + 1);
        if (depth + 2 < m_levels.size() && 3 * coarse.passages.nodes() < passages.nodes())
            cycleAgain(depth + 1);
        for (int node = 0; node < passages.nodes(); ++node)
            level.values[node] += coarse.values[level.parents[node]];
        for (int node = passages.nodes(); node-- > 0;)
            level.values[node] =
                level.ease[node] *
                level.gathered(level.gathered(level.sources[node], passages.lower.of(node)), passages.higher.of(node));
    }

    /// On what the first cycle left over.
    void cycleAgain(std::size_t depth)
    {
        constexpr float damping = 0.9F; // coarse levels overshoot a little
        Level& level = m_levels[depth];
        const Passages& passages = level.passages;
        for (int node = 0; node < passages.nodes(); ++node)
            level.sources[node] =
                level.gathered(level.gathered(level.sources[node], passages.lower.of(node)), passages.higher.of(node)) -
                level.values[node] / level.ease[node];
        const Eigen::VectorXf first = level.values;
        cycle(depth);
        level.values = first + damping * level.values;
    }

    std::deque<Passages> m_coarser;
    std::deque<Level> m_levels;
    Eigen::LDLT<Eigen::MatrixXd> m_coarsest;
};

/// What Eigen asks of a preconditioner.
struct Preconditioner {
    std::function<const Eigen::VectorXf&(const Eigen::VectorXd&)> apply;

    template <typename Any>
    void compute(const Any& /*matrix*/)
    {
    }
    static Eigen::ComputationInfo info() { return Eigen::Success; }
    auto solve(const Eigen::VectorXd& residual) const { return apply(residual).cast<double>(); }
};

template <typename Solver>
Potential solvedBy(Solver& solver, const typename Solver::MatrixType& matrix, const Eigen::VectorXd& sources)
{
    Potential potential{std::vector<double>(sources.size())};
    solver.setTolerance(flowTolerance).compute(matrix);
    Eigen::Map<Eigen::VectorXd>(potential.values.data(), sources.size()) = solver.solve(sources);
    potential.iterations = static_cast<int>(solver.iterations());
    return potential;
}

} // namespace

Potential potentialOf(const Passages& passages, std::span<const double> sources, Method method,
                      const std::function<void(double)>& onProgress)
{
    constexpr int mostIterations = 500;
    Eigen::VectorXd balanced = Eigen::Map<const Eigen::VectorXd>(sources.data(), std::ssize(sources));
    balanced.array() -= balanced.mean();
    if (method == Method::Plain) {
        Eigen::ConjugateGradient<Matrix, Eigen::Lower | Eigen::Upper> solver;
        return solvedBy(solver, matrixOf(passages), balanced);
    }
    Multigrid multigrid(passages);
    Eigen::ConjugateGradient<Outflows, Eigen::Lower | Eigen::Upper, Preconditioner> solver;
    solver.setMaxIterations(mostIterations);
    solver.preconditioner().apply = [&, norm = balanced.norm()](const Eigen::VectorXd& left) -> const Eigen::VectorXf& {
        if (onProgress)
            onProgress(std::clamp(std::log(left.norm() / norm) / std::log(flowTolerance), 0.0, 1.0));
        return multigrid.correctionFor(left);
    };
    return solvedBy(solver, Outflows{.passages = &passages}, balanced);
}

} // namespace rackatlas::air
