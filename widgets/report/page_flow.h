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
    /// The contents point to it.
    bool anchor = false;
};

/// Sets blocks one under another on as many pages as they need. Nothing is painted until all pages are known.
class PageFlow {
public:
    struct Spot {
        std::size_t page = 0;
        double top = 0;
    };

    explicit PageFlow(QSizeF page) : m_size(page) {}

    double width() const { return m_size.width(); }
    /// What is left of the page for the next block.
    double room() const;

    void add(Block block, double spaceAfter = 0);
    /// It goes on the page of the next block that add() is given.
    void addKeptWithNext(Block block, double spaceAfter = 0);
    /// Nothing at the top of a page.
    void addSpace(double height);
    /// Whether anything waits for the next block.
    bool isKeeping() const { return !m_waiting.empty(); }
    /// While it is set, it starts every new page, as a table's header does.
    void setRepeated(std::optional<Block> block) { m_repeated = std::move(block); }

    std::size_t pageCount() const { return m_pages.size(); }
    /// Of the blocks that are anchors, in their order.
    const std::vector<Spot>& anchors() const { return m_anchors; }
    void paint(QPainter& painter, std::size_t page) const;

private:
    struct Placed {
        double top = 0;
        Block block;
    };

    void turnPage();
    void place(Block block);

    QSizeF m_size;
    std::vector<std::vector<Placed>> m_pages{1};
    double m_used = 0;
    /// Their heights include the space after them.
    std::vector<Block> m_waiting;
    std::optional<Block> m_repeated;
    std::vector<Spot> m_anchors;
};

} // namespace rackatlas
