// Tells ThreadSanitizer where Qt hands work from one thread to another. Debian's Qt is not built for it and locks with
// bare futexes, so it would see a race in all that is handed over. The linker sends our calls of four of Qt's functions
// here; see tests/CMakeLists.txt.

#include <QCoreApplication>
#include <QThreadPool>

#include <utility>

#define REAL(name) __asm__("__real_" name)
#define WRAP(name) __asm__("__wrap_" name)
#define START "_ZN11QThreadPool5startESt8functionIFvvEEi"
#define WAIT "_ZN11QThreadPool11waitForDoneEi"
#define DESTROY "_ZN11QThreadPoolD1Ev"
#define INVOKE "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv"

// NOLINTBEGIN(misc-use-internal-linkage): the linker knows them by other names
void acquire(void* address) __asm__("__tsan_acquire");
void release(void* address) __asm__("__tsan_release");

bool qtWait(QThreadPool* pool, int milliseconds) REAL(WAIT);
void qtDestroy(QThreadPool* pool) REAL(DESTROY);
bool qtInvoke(QObject* receiver, void* slot, Qt::ConnectionType type, void* result) REAL(INVOKE);

void start(QThreadPool* pool, std::function<void()> work, int priority) WRAP(START);
bool wait(QThreadPool* pool, int milliseconds) WRAP(WAIT);
void destroy(QThreadPool* pool) WRAP(DESTROY);
bool invoke(QObject* receiver, void* slot, Qt::ConnectionType type, void* result) WRAP(INVOKE);
// NOLINTEND(misc-use-internal-linkage)

namespace {

/// It sees all that came before its start, and whoever waits for its pool sees all that it did.
class Work : public QRunnable {
public:
    Work(QThreadPool* pool, std::function<void()> work) : m_pool(pool), m_work(std::move(work)) {}

    void run() override
    {
        acquire(this);
        if (m_pool->maxThreadCount() == 1) // one piece follows the other, though the pool may replace its thread
            acquire(m_pool);
        std::exchange(m_work, {})();
        release(m_pool);
    }

private:
    QThreadPool* m_pool;
    std::function<void()> m_work;
};

/// Qt calls it before it delivers any event.
bool beforeEvent(void** arguments)
{
    if (static_cast<QEvent*>(arguments[1])->type() == QEvent::MetaCall)
        acquire(arguments[0]);
    return false;
}

[[maybe_unused]] const bool registered = QInternal::registerCallback(QInternal::EventNotifyCallback, beforeEvent);

} // namespace

void start(QThreadPool* pool, std::function<void()> work, int priority)
{
    auto* piece = new Work(pool, std::move(work));
    release(piece);
    pool->start(piece, priority);
}

bool wait(QThreadPool* pool, int milliseconds)
{
    const bool done = qtWait(pool, milliseconds);
    acquire(pool);
    return done;
}

void destroy(QThreadPool* pool)
{
    wait(pool, -1);
    qtDestroy(pool);
}

bool invoke(QObject* receiver, void* slot, Qt::ConnectionType type, void* result)
{
    release(receiver);
    return qtInvoke(receiver, slot, type, result);
}
