#pragma once

// The passages as an operator for Eigen's solvers. A matrix would hold them a second time, and on a large grid the
// solve waits for memory more than it computes.

#include "core/airflow/passages.h"

#include <Eigen/SparseCore>

namespace rackatlas::air {
struct Outflows;
} // namespace rackatlas::air

namespace Eigen::internal {
template <>
struct traits<rackatlas::air::Outflows> : traits<SparseMatrix<double>> {};
} // namespace Eigen::internal

namespace rackatlas::air {

/// Times a potential, it gives what flows out of each node.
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
