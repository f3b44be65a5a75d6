#include "formats/sharing/compression.h"

#include <zlib.h>

#include <new>

namespace chainfall::sharing {

std::string compressed(std::string_view data)
{
    uLongf size = compressBound(static_cast<uLong>(data.size()));
    std::string result(size, '\0');
    if (compress(reinterpret_cast<Bytef*>(result.data()), &size,
                 reinterpret_cast<const Bytef*>(data.data()), static_cast<uLong>(data.size()))
        != Z_OK) {
        throw std::bad_alloc();
    }
    result.resize(size);
    return result;
}

std::optional<std::string> uncompressed(std::string_view data, std::size_t most)
{
    auto size = static_cast<uLongf>(most);
    std::string result(size, '\0');
    if (uncompress(reinterpret_cast<Bytef*>(result.data()), &size,
                   reinterpret_cast<const Bytef*>(data.data()), static_cast<uLong>(data.size()))
        != Z_OK) {
        return std::nullopt;
    }
    result.resize(size);
    return result;
}

} // namespace chainfall::sharing
