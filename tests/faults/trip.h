#pragma once

namespace whorl::test {

/// A place in a program's run. Unlike the clock's time, none of these depends on how busy the machine is.
struct Moment {
    /// Calls that write to a file.
    long writes = 0;
    /// Calls that sync, name or delete a file: the steps of a commit.
    long steps = 0;
    /// Of processor time.
    long microseconds = 0;
};

/// The variable that tells the library in trip.cpp a signal and a Moment, as four numbers. It sends the
/// signal at whichever part of the Moment is not 0.
inline constexpr char tripVariable[] = "WHORL_TRIP";
/// On standard error, ahead of the Moment at which the program ended.
inline constexpr char tripReport[] = "trip ended at ";

} // namespace whorl::test
