#pragma once

#include "core/editing/backdrop_edits.h"

#include <QBuffer>
#include <QImage>

namespace rackatlas::test {

/// With a plain red one, 100 m square, around the middle of the hall.
inline Project withRedFloorPlan(Project project, ObjectId hall)
{
    QImage picture(16, 16, QImage::Format_RGB32);
    picture.fill(Qt::red);
    QBuffer file;
    picture.save(&file, "png");
    return withFloorPlan(std::move(project),
                         {.hall = hall, .width = 100 * metre, .picture = file.data().toBase64().toStdString()});
}

} // namespace rackatlas::test
