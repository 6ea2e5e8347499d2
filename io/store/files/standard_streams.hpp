// Keeps what is meant for a standard stream out of the user's files.
#pragma once

namespace refait {

// A file opened while descriptor 0, 1 or 2 is closed would become that stream. This fills each gap with a
// descriptor that fails as a closed one does. Throws FileError.
void hold_standard_streams();

// From now on, standard error goes to the terminal if there is one, and otherwise nowhere.
void divert_standard_error();

}  // namespace refait
