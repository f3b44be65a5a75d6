#pragma once

#include <QObject>
#include <QThreadPool>

#include <atomic>
#include <memory>

namespace chainfall {

/// Runs one job at a time off the GUI thread. A job that was cancelled, or replaced by a newer
/// one, never reports, so a stale answer cannot be shown.
class Worker : public QObject {
public:
    using Cancelled = std::atomic<bool>;

    explicit Worker(QObject* parent = nullptr);
    ~Worker() override;

    /// `work(const Cancelled&)` runs in the background and must own all that it uses.
    /// `report(result)` then runs on this object's thread.
    template <typename Work, typename Report>
    void run(Work work, Report report)
    {
        cancel();
        job_ = std::make_shared<Cancelled>(false);
        pool_.start([this, job = job_, work = std::move(work), report = std::move(report)] {
            if (*job) {
                return;
            }
            QMetaObject::invokeMethod(this, [this, job, report, result = work(*job)] {
                if (!*job) {
                    job_.reset();
                    report(result);
                }
            });
        });
    }

    void cancel();
    bool isBusy() const { return job_ != nullptr; }

private:
    QThreadPool pool_;
    std::shared_ptr<Cancelled> job_;
};

} // namespace chainfall
