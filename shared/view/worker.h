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
        enqueue(std::move(work), std::move(report));
    }

    /// The same, but after the jobs before it, and not in their place.
    template <typename Work, typename Report>
    void enqueue(Work work, Report report)
    {
        const auto job = jobs_.emplace_back(std::make_shared<Cancelled>(false));
        pool_.start([this, job, work = std::move(work), report = std::move(report)] {
            if (*job) {
                return;
            }
            QMetaObject::invokeMethod(this, [this, job, report, result = work(*job)] {
                if (!*job) {
                    std::erase(jobs_, job);
                    report(result);
                }
            });
        });
    }

    void cancel();
    bool isBusy() const { return !jobs_.empty(); }

private:
    QThreadPool pool_;
    std::vector<std::shared_ptr<Cancelled>> jobs_;
};

} // namespace chainfall
