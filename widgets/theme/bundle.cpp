#include "widgets/theme/bundle.h"

#include <QResource>

#include <stdexcept>

// Q_INIT_RESOURCE works only outside any namespace.
static bool registerBundle() // NOLINT(misc-use-anonymous-namespace)
{
    Q_INIT_RESOURCE(resources);
    return true;
}

namespace rackatlas {

void linkBundle()
{
    [[maybe_unused]] static const bool registered = registerBundle();
}

Resources bundledResources()
{
    linkBundle();
    return [](std::string_view name) -> std::string_view {
        const QResource file(":/" + QString::fromUtf8(QByteArrayView(name)));
        if (!file.isValid())
            throw std::runtime_error("the program lacks its resource " + std::string(name));
        return {reinterpret_cast<const char*>(file.data()), static_cast<std::size_t>(file.size())};
    };
}

} // namespace rackatlas
