#pragma once

#include <QCoreApplication>
#include <QEvent>

namespace rackatlas::test {

/// Gives every widget its place. Each round of the event loop lays out only one level of the widgets that changed, so
/// a result that has just come from another thread can leave a button without a height.
inline void finishLayouts()
{
    constexpr int deepestNesting = 12;
    for (int level = 0; level < deepestNesting; ++level)
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
}

} // namespace rackatlas::test
