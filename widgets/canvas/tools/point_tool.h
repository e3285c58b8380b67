#pragma once

#include "widgets/canvas/tools/tool.h"

#include <QStringList>

#include <utility>

namespace rackatlas {

/// A tool that puts something on the map with one click, and says at the pointer what is there.
class PointTool : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) final
    {
        m_pressed = true;
        move(pointer);
    }

    void move(const Pointer& pointer) final { m_aim = aimAt(pointer); }

    void release(const Pointer& pointer) final
    {
        if (std::exchange(m_pressed, false) && place(m_aim.point) && !pointer.shift)
            host().setTool(ToolKind::Select);
    }

    bool cancel() final
    {
        m_aim = {};
        return std::exchange(m_pressed, false);
    }

protected:
    struct Aim {
        GeoPoint point;
        /// Empty until the pointer has moved.
        QStringList notes;
    };

    virtual Aim aimAt(const Pointer& pointer) = 0;
    /// Gives whether the plan took it.
    virtual bool place(GeoPoint point) = 0;

    const Aim& aim() const { return m_aim; }

private:
    bool m_pressed = false;
    Aim m_aim;
};

} // namespace rackatlas
