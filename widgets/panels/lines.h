#pragma once

#include <QKeyEvent>
#include <QTreeView>

namespace rackatlas {

/// A tree view with no look of its own, for panels that paint whole lines in drawRow().
template <typename View>
class Lines : public View {
public:
    explicit Lines(QWidget* parent = nullptr) : View(parent)
    {
        this->setProperty("role", "lines");
        this->setFrameShape(QFrame::NoFrame);
        this->setHeaderHidden(true);
        this->setIndentation(0);
        this->setRootIsDecorated(false);
        this->setExpandsOnDoubleClick(false);
        this->setEditTriggers(QAbstractItemView::NoEditTriggers);
        this->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        this->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
        this->viewport()->setAttribute(Qt::WA_Hover);
    }

    /// Letters are the tools' keys.
    void keyboardSearch(const QString& /*search*/) override {}

protected:
    /// Enter was pressed on a line.
    virtual void enter(const QModelIndex& index) = 0;

    void keyPressEvent(QKeyEvent* event) override
    {
        if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && this->currentIndex().isValid())
            enter(this->currentIndex());
        else
            View::keyPressEvent(event);
    }

    bool isHovered(const QRect& line) const
    {
        return this->viewport()->underMouse() && line.contains(this->viewport()->mapFromGlobal(QCursor::pos()));
    }

    static int depthOf(const QModelIndex& index) { return index.parent().isValid() ? depthOf(index.parent()) + 1 : 0; }
};

} // namespace rackatlas
