#pragma once

// Users' PNG and JPEG pictures, as a project holds them: in Base64.

#include <QImage>

#include <string>

namespace rackatlas {

struct PictureLimits {
    /// In pixels. A larger picture is scaled down.
    int longestSide = 0;
    /// As it is stored.
    std::size_t bytes = 0;
};

/// Scaled down until it is within the limits. Throws InputError, which names the file, if it is no such picture.
std::string storedPictureFrom(const std::string& path, PictureLimits limits);

/// Null unless it is a PNG or a JPEG picture of a sane size.
QImage pictureIn(const std::string& stored, PictureLimits limits);

/// A "data:" address of it; empty where pictureIn() is null.
QByteArray pictureAddress(const std::string& stored, PictureLimits limits);

} // namespace rackatlas
