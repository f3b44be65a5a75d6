#include "game/application.h"

int main(int argc, char* argv[])
{
    return chainfall::game::run(argc, argv);
}
