#include "tests/bench/sound/private_server.h"

#include <QDeadlineTimer>
#include <QStandardPaths>
#include <QThread>

#include <algorithm>

namespace chainfall::bench {
namespace {

void endProcess(QProcess& process)
{
    if (process.state() != QProcess::NotRunning) {
        process.terminate();
        process.waitForFinished();
    }
}

} // namespace

bool PrivateServer::isInstalled()
{
    return std::ranges::none_of(
        QStringList{"pulseaudio", "pactl", "parec"},
        [](const QString& name) { return QStandardPaths::findExecutable(name).isEmpty(); });
}

PrivateServer::PrivateServer()
{
    for (const char* name : {"HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME"}) {
        qputenv(name, folder_.path().toLocal8Bit());
    }
    qputenv("PULSE_SERVER", "unix:" + folder_.filePath("socket").toLocal8Bit());
}

bool PrivateServer::start()
{
    process_.start(
        "pulseaudio",
        {"-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no", "-L",
         "module-null-sink sink_name=first rate=48000 norewinds=1", "-L",
         "module-native-protocol-unix auth-anonymous=1 socket=" + folder_.filePath("socket")});
    for (const QDeadlineTimer deadline(10'000); !deadline.hasExpired(); QThread::msleep(50)) {
        if (control({"info"})) {
            return true;
        }
    }
    return false;
}

void PrivateServer::stop()
{
    endProcess(process_);
}

bool PrivateServer::control(const QStringList& arguments)
{
    QProcess pactl;
    pactl.start("pactl", arguments);
    return pactl.waitForFinished() && pactl.exitCode() == 0;
}

bool PrivateServer::addSink(const QString& name)
{
    return control(
        {"load-module", "module-null-sink", "sink_name=" + name, "rate=48000", "norewinds=1"});
}

Recorder::Recorder(const QString& sink)
{
    process_.start("parec", {"-d", sink + ".monitor", "--latency-msec=5", "--raw", "--format=s16ne",
                             "--rate=48000", "--channels=2"});
    process_.waitForReadyRead(5000);
}

Recorder::~Recorder()
{
    endProcess(process_);
}

Recorder::Recording Recorder::listen(int milliseconds)
{
    Recording recording;
    for (const QDeadlineTimer deadline(milliseconds); !deadline.hasExpired();) {
        const Recording more = take();
        recording.insert(recording.end(), more.begin(), more.end());
    }
    return recording;
}

bool Recorder::hears(int level, int milliseconds)
{
    for (const QDeadlineTimer deadline(milliseconds); !deadline.hasExpired();) {
        if (std::ranges::any_of(take(), [level](int sample) { return std::abs(sample) > level; })) {
            return true;
        }
    }
    return false;
}

Recorder::Recording Recorder::take()
{
    constexpr int frameBytes = 4;
    process_.waitForReadyRead(20);
    const qint64 frames = process_.bytesAvailable() / frameBytes;
    Recording recording(2 * frames);
    process_.read(reinterpret_cast<char*>(recording.data()), frames * frameBytes);
    return recording;
}

} // namespace chainfall::bench
