#include "game/pads/pad_finder.h"

#include <gmock/gmock.h>

namespace chainfall::test {
namespace {

struct Complaints : game::PadDriver::Listener {
    void notePlug(int /*pad*/, bool /*isIn*/) override { }
    void noteButton(int /*pad*/, PadButton /*button*/, bool /*isDown*/) override { }
    void noteStick(int /*pad*/, QPointF /*tilt*/) override { }
    void noteUnusable(const QString& name, const QString& cause) override
    {
        heard.push_back((name + u':' + cause).toStdString());
    }

    std::vector<std::string> heard;
};

TEST(PadFinder, PadsThatCannotBeUsedAreNamedOnceAndBlockNoOther)
{
    using Cause = std::optional<QString>;
    std::vector<game::PadFinder::Device> devices{{1, "busy", true, [] { return Cause("denied"); }},
                                                 {2, "strange", false, [] { return Cause(); }},
                                                 {3, "good", true, [] { return Cause(); }}};
    game::PadFinder finder;
    Complaints complaints;
    EXPECT_EQ(finder.openOne(devices, complaints), 3);
    devices.pop_back();
    EXPECT_EQ(finder.openOne(devices, complaints), std::nullopt);
    EXPECT_THAT(complaints.heard, testing::ElementsAre("busy:denied", "strange:"));
}

} // namespace
} // namespace chainfall::test
