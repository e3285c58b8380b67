#include "core/database/files.h"
#include "core/database/project_file.h"
#include "core/exchange/projects.h"
#include "tests/support/files.h"
#include "tests/support/plans.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

#include <csignal>
#include <random>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace rackatlas;
using namespace rackatlas::test;

namespace {

/// While it is set, it runs in place of fsync().
std::function<int()>& syncStandIn()
{
    static std::function<int()> standIn;
    return standIn;
}

} // namespace

// The linker sends the program's calls of fsync() to the second of these.
int realSync(int file) __asm__("__real_fsync");    // NOLINT(misc-use-internal-linkage)
int wrappedSync(int file) __asm__("__wrap_fsync"); // NOLINT(misc-use-internal-linkage)

int wrappedSync(int file)
{
    return syncStandIn() ? syncStandIn()() : realSync(file);
}

class InterruptedSaveTest : public QObject {
    Q_OBJECT

    std::array<std::string, 2> m_versions;

    [[noreturn]] void saveForEver(const std::string& path) const
    {
        const pid_t parent = getppid();
        std::size_t turn = 0;
        while (getppid() == parent && errorOf([&] { replaceFile(path, m_versions.at(++turn % 2)); }).empty()) {
        }
        _exit(1);
    }

private slots:
    void initTestCase()
    {
        m_versions = {toDatabase(openProject("example:retrofit", library())),
                      toDatabase(openProject("example:campus-100k", library()))};
    }

    /// The child does nothing but save one version and then the other, so any moment is one of a save.
    void aKilledSaveLeavesTheFileWhole()
    {
        const QTemporaryDir folder;
        const std::string path = folder.filePath("p.rackatlas").toStdString();
        std::mt19937 random(11); // NOLINT(cert-msc32-c,cert-msc51-cpp): the same delays each time
        replaceFile(path, m_versions[0]);
        for (int round = 0; round < 200; ++round) {
            const pid_t child = fork();
            QVERIFY(child >= 0);
            if (child == 0)
                saveForEver(path);
            usleep(random() % 10'000);
            kill(child, SIGKILL);
            int status = 0;
            waitpid(child, &status, 0);
            QVERIFY(WIFSIGNALED(status));
            QCOMPARE(std::ranges::count(m_versions, readFile(path)), 1);
        }
    }

    /// A limit on the size of files makes the write of each block fail in turn.
    void aFullDiskLeavesTheOldFile()
    {
        const QTemporaryDir folder;
        const std::string path = folder.filePath("p.rackatlas").toStdString();
        replaceFile(path, m_versions[0]);
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const auto handler = std::signal(SIGXFSZ, SIG_IGN);
        const auto restore = qScopeGuard([&] { static_cast<void>(std::signal(SIGXFSZ, handler)); });
        for (rlim_t room = 0; room < m_versions[1].size(); room += 4096) {
            const rlimit tight{room, usual.rlim_max};
            setrlimit(RLIMIT_FSIZE, &tight);
            const std::string error = errorOf([&] { replaceFile(path, m_versions[1]); });
            setrlimit(RLIMIT_FSIZE, &usual);
            VERIFY_CONTAINS(error, "cannot write it");
            QVERIFY(readFile(path) == m_versions[0]);
            QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden).size(), 1);
        }
    }

    /// A network drive may find itself full only at the sync. The rename fails if the new file has gone by then.
    void aFailedSyncOrRenameLeavesTheOldFile()
    {
        const QTemporaryDir folder;
        const std::string path = folder.filePath("p.rackatlas").toStdString();
        replaceFile(path, m_versions[0]);
        QDir files(folder.path(), {}, QDir::Name, QDir::Files | QDir::Hidden);
        const std::function<int()> full = [] {
            errno = ENOSPC;
            return -1;
        };
        const std::function<int()> vanish = [&] { return files.remove(files.entryList({"*.tmp"}).at(0)) ? 0 : -1; };
        const auto restore = qScopeGuard([] { syncStandIn() = {}; });
        for (const auto& [standIn, cause] : {std::pair(full, "No space left"), {vanish, "No such file"}}) {
            syncStandIn() = standIn;
            VERIFY_REFUSED(replaceFile(path, m_versions[1]), cause);
            QVERIFY(readFile(path) == m_versions[0]);
            files.refresh();
            QCOMPARE(files.entryList(), QStringList{"p.rackatlas"});
        }
    }
};

RACKATLAS_TEST(InterruptedSaveTest)
#include "interrupted_save_test.moc"
