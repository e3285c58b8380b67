#include "app/autosave.h"

#include "core/database/files.h"
#include "core/database/project_file.h"
#include "widgets/theme/words.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>
#include <QUuid>

#include <utility>

namespace rackatlas {
namespace {

constexpr auto copySuffix = ".rackatlas";
constexpr auto noteSuffix = ".json";
constexpr auto lockSuffix = ".lock";

void removeCopy(const QString& stem)
{
    QFile::remove(stem + copySuffix);
    QFile::remove(stem + noteSuffix);
}

} // namespace

std::vector<Leftover> Leftover::all()
{
    std::vector<Leftover> found;
    for (const QFileInfo& file :
         QDir(Autosave::folder()).entryInfoList({QString('*') + copySuffix}, QDir::Files, QDir::Time)) {
        const QString stem = file.dir().filePath(file.completeBaseName());
        Leftover leftover;
        leftover.m_lock = std::make_shared<QLockFile>(stem + lockSuffix);
        leftover.m_lock->setStaleLockTime(0); // it is stale only if its process has gone
        if (!leftover.m_lock->tryLock())
            continue;
        QFile note(stem + noteSuffix);
        const QJsonObject facts =
            QJsonDocument::fromJson(note.open(QIODevice::ReadOnly) ? note.readAll() : "").object();
        leftover.title = facts["title"].toString();
        leftover.origin = facts["origin"].toString();
        leftover.savedAt = file.lastModified();
        leftover.copy = file.filePath();
        found.push_back(std::move(leftover));
    }
    return found;
}

void Leftover::discard() const
{
    removeCopy(copy.chopped(static_cast<qsizetype>(std::string_view(copySuffix).size())));
}

QString Autosave::folder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
}

Autosave::Autosave(Document& document)
    : m_document(document),
      m_stem(folder() + '/' + QUuid::createUuid().toString(QUuid::Id128)),
      m_lock(m_stem + lockSuffix)
{
    m_pool.setMaxThreadCount(1);
    m_timer.start(std::chrono::minutes(1));
    connect(&m_timer, &QTimer::timeout, this, &Autosave::save);
    connect(&document, &Document::projectChanged, this, [this] { m_isBehind = true; });
    connect(&document, &Document::fileChanged, this, [this] {
        if (!m_document.isModified())
            forget();
    });
}

Autosave::~Autosave()
{
    forget();
    m_pool.waitForDone();
}

void Autosave::save()
{
    if (!m_document.isModified() || !m_isBehind.exchange(false))
        return;
    m_hasCopy = true;
    if (!m_lock.isLocked() && QDir().mkpath(folder())) {
        QFile::setPermissions(folder(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        m_lock.tryLock();
    }
    const QJsonDocument note(QJsonObject{{"title", m_document.title()}, {"origin", m_document.path()}});
    m_pool.start([this, project = m_document.project(), facts = note.toJson().toStdString()] {
        const QString cause = failureOf([&] {
            replaceFile((m_stem + noteSuffix).toStdString(), facts);
            replaceFile((m_stem + copySuffix).toStdString(), toDatabase(project));
        });
        if (!cause.isEmpty()) {
            m_isBehind = true;
            emit failed(tr("Autosave failed, so save your work yourself. %1").arg(cause));
        }
    });
}

bool Autosave::wait()
{
    m_pool.waitForDone();
    return !m_isBehind || !m_document.isModified();
}

void Autosave::forget()
{
    if (std::exchange(m_hasCopy, false))
        m_pool.start([stem = m_stem] { removeCopy(stem); });
}

} // namespace rackatlas
