add_library(chainfall_net STATIC
    agreement.cpp
    channel.cpp
    checksum.cpp
    computer_peer.cpp
    deed.cpp
    duel_ledger.cpp
    invitation.cpp
    nearby.cpp
    online_duel.cpp
    pacing.cpp
    parting.cpp
    peer.cpp
    plain_name.cpp
    race.cpp
    surroundings.cpp)

target_link_libraries(chainfall_net PUBLIC chainfall_play chainfall_solver Qt6::Core)

if(TARGET Qt6::WebSockets)
    target_sources(chainfall_net PRIVATE
        sockets/door.cpp
        sockets/guest_link.cpp
        sockets/host_link.cpp
        sockets/local_network.cpp
        sockets/relay.cpp
        sockets/socket.cpp
        sockets/system_network.cpp)
    target_link_libraries(chainfall_net PRIVATE Qt6::WebSockets)
else()
    target_sources(chainfall_net PRIVATE sockets/no_sockets.cpp)
endif()
