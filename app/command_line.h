#pragma once

namespace rackatlas {

/// Runs the command that the arguments name, or opens the window, and gives the exit code.
int runCommandLine(int argc, char** argv);

} // namespace rackatlas
