#include "widgets/report/logo.h"

#include "core/model/presentation.h"
#include "widgets/theme/stored_picture.h"

namespace rackatlas {
namespace {

/// More pixels than a printer needs for a third of a page's width.
constexpr PictureLimits limits{1200, longestLogo};

} // namespace

std::string logoFromFile(const std::string& path)
{
    return storedPictureFrom(path, limits);
}

QImage logoPicture(const std::string& stored)
{
    return pictureIn(stored, limits);
}

QByteArray logoAddress(const std::string& stored)
{
    return pictureAddress(stored, limits);
}

} // namespace rackatlas
