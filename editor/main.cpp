#include "editor/application.h"

int main(int argc, char* argv[])
{
    return chainfall::editor::run(argc, argv);
}
