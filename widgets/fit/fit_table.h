#pragma once

#include "core/evaluation/figures.h"
#include "widgets/fit/fit_answer.h"

#include <QWidget>

class QGridLayout;
class QPushButton;

namespace rackatlas {

/// A line for each limit: what is needed of what there is, the racks that it allows, and the works that lift it. Its
/// buttons are named "fit:limit:<key>", "fit:allowed:<key>" and "fit:cost:<key>". A last line has the works' total.
class FitTable : public QWidget {
    Q_OBJECT
public:
    explicit FitTable(QWidget* parent = nullptr);

    /// The answer must have a fit.
    void display(std::shared_ptr<const FitAnswer> answer);

    /// As it reads, with the headings first.
    std::vector<QStringList> lines() const;

    /// Of all the works, which the answer must have.
    void explainTotal();

signals:
    void explanationWanted(const std::vector<rackatlas::Reported>& figures);

private:
    class Allowed;
    struct Line;

    QWidget* makeTotals();
    void showTotals();
    void addLine();
    void fill(const Line& line, const FitLine& said) const;
    void explainLimit(std::size_t index);
    void explainCost(std::size_t index);

    std::shared_ptr<const FitAnswer> m_answer;
    QGridLayout* m_grid;
    std::vector<std::shared_ptr<Line>> m_lines;
    /// In all, for a rack and for a kW.
    std::array<QPushButton*, 3> m_totals{};
    QWidget* m_totalsLine;
};

} // namespace rackatlas
