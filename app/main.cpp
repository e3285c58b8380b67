#include "app/command_line.h"

#include <QCoreApplication>

int main(int argc, char** argv)
{
    QCoreApplication::setOrganizationName("RackAtlas");
    QCoreApplication::setApplicationName("RackAtlas");
    QCoreApplication::setApplicationVersion(RACKATLAS_VERSION);
    return rackatlas::runCommandLine(argc, argv);
}
