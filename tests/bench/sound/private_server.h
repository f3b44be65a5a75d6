#pragma once

#include <QProcess>
#include <QTemporaryDir>

#include <cstdint>
#include <vector>

namespace chainfall::bench {

/// A PulseAudio server of its own, in a temporary folder, with a null sink called "first".
/// It points this process and its children there, so nothing reaches the user's speakers.
class PrivateServer {
public:
    static bool isInstalled();

    PrivateServer();
    ~PrivateServer() { stop(); }

    bool start();
    void stop();
    /// Runs pactl.
    static bool control(const QStringList& arguments);
    static bool addSink(const QString& name);

private:
    QTemporaryDir folder_;
    QProcess process_;
};

/// Records what a sink plays, as interleaved stereo.
class Recorder {
public:
    using Recording = std::vector<std::int16_t>;

    explicit Recorder(const QString& sink);
    ~Recorder();

    Recording listen(int milliseconds);
    /// Waits for a sample above a level, for at most so long.
    bool hears(int level, int milliseconds);

private:
    Recording take();

    QProcess process_;
};

} // namespace chainfall::bench
