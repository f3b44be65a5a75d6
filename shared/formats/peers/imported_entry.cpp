#include "formats/peers/imported_entry.h"

#include "formats/json/writer.h"
#include "formats/level/level_reader.h"
#include "formats/level/level_writer.h"

namespace chainfall::peers {

PackEntry brokenEntry(Level madeOut, Diagnostics diagnostics, std::string original)
{
    json::Object keys = writeLevel(madeOut);
    keys.push_back({std::string(notImportedKey), std::move(original)});
    return {std::move(madeOut), std::move(diagnostics), json::write(std::move(keys))};
}

} // namespace chainfall::peers
