#include "widgets/report/page_flow.h"

#include <QPainter>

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
    if (block.height > room() && !m_pages.back().empty()) {
        m_pages.emplace_back();
        m_used = 0;
        if (m_repeated)
            place(*m_repeated);
    }
    for (Block& waiting : m_waiting)
        place(std::move(waiting));
    m_waiting.clear();
    place(std::move(block));
    addSpace(spaceAfter);
}

void PageFlow::addKeptWithNext(Block block, double spaceAfter)
{
    block.height += spaceAfter;
    m_waiting.push_back(std::move(block));
}

void PageFlow::addSpace(double height)
{
    m_used += height;
}

void PageFlow::place(Block block)
{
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
