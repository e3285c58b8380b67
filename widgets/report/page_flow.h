#pragma once

#include <QSizeF>

#include <functional>
#include <optional>
#include <vector>

class QPainter;

namespace rackatlas {

/// Something that is never split between pages. It paints downwards from the origin.
struct Block {
    double height = 0;
    std::function<void(QPainter&)> paint;
};

/// Sets blocks one under another on as many pages as they need. Nothing is painted until all pages are known.
class PageFlow {
public:
    explicit PageFlow(QSizeF page) : m_size(page) {}

    double width() const { return m_size.width(); }
    /// What is left of the page for the next block.
    double room() const;

    void add(Block block, double spaceAfter = 0);
    /// It goes on the page of the next block that add() is given.
    void addKeptWithNext(Block block, double spaceAfter = 0);
    void addSpace(double height);
    /// While it is set, it starts every new page, as a table's header does.
    void setRepeated(std::optional<Block> block) { m_repeated = std::move(block); }

    std::size_t pageCount() const { return m_pages.size(); }
    void paint(QPainter& painter, std::size_t page) const;

private:
    struct Placed {
        double top = 0;
        Block block;
    };

    void place(Block block);

    QSizeF m_size;
    std::vector<std::vector<Placed>> m_pages{1};
    double m_used = 0;
    /// Their heights include the space after them.
    std::vector<Block> m_waiting;
    std::optional<Block> m_repeated;
};

} // namespace rackatlas
