#pragma once

#include <QImage>

#include <string>

namespace rackatlas {

/// What Cover::logo holds for a PNG or a JPEG file, scaled down if it is large. Throws InputError, which names the
/// file, if it is no such picture.
std::string logoFromFile(const std::string& path);

/// Null unless Cover::logo holds a PNG or a JPEG picture of a sane size.
QImage logoPicture(const std::string& stored);

/// A "data:" address of it; empty where logoPicture() is null.
QByteArray logoAddress(const std::string& stored);

} // namespace rackatlas
