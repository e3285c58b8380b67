#include "widgets/report/page_flow.h"

#include <QPainter>

#include <utility>

namespace rackatlas {

double PageFlow::room() const
{
    double left = m_size.height() - m_used;
    for (const Block& block : m_waiting)
        left -= block.height;
    return left;
}

void PageFlow::add(Block block, double spaceAfter)
{
    if (block.height > room())
        turnPage();
    m_waiting.push_back(std::move(block));
    for (Block& next : std::exchange(m_waiting, {})) {
        if (m_used + next.height > m_size.height() + 1e-6) // together they are taller than a page
            turnPage();
        place(std::move(next));
    }
    addSpace(spaceAfter);
}

void PageFlow::addKeptWithNext(Block block, double spaceAfter)
{
    block.height += spaceAfter;
    m_waiting.push_back(std::move(block));
}

void PageFlow::addSpace(double height)
{
    if (!m_pages.back().empty())
        m_used += height;
}

void PageFlow::turnPage()
{
    if (m_pages.back().empty())
        return;
    m_pages.emplace_back();
    m_used = 0;
    if (m_repeated)
        place(*m_repeated);
}

void PageFlow::place(Block block)
{
    if (block.anchor)
        m_anchors.push_back({m_pages.size() - 1, m_used});
    m_used += m_pages.back().emplace_back(Placed{m_used, std::move(block)}).block.height;
}

void PageFlow::paint(QPainter& painter, std::size_t page) const
{
    for (const Placed& placed : m_pages.at(page)) {
        painter.save();
        painter.translate(0, placed.top);
        placed.block.paint(painter);
        painter.restore();
    }
}

} // namespace rackatlas
